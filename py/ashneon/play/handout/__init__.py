"""The rules on one sheet of paper."""
