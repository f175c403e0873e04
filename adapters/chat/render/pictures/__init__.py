"""Pictures. Only `renderer` and `qr` may be imported without Pillow, which is optional."""
