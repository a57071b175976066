"""Awards, purchases and the ledger."""
