"""QR codes between the GM's device and the players' phones."""
