"""An address as a QR code, for a member whose chat blocks links. It needs no Pillow."""

from io import BytesIO


def qr_code(address: str) -> bytes:
    import segno  # slow to import, and most conversations never need it

    png = BytesIO()
    segno.make_qr(address, error="m").save(png, kind="png", scale=8, border=4)
    return png.getvalue()
