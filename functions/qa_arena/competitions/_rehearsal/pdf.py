"""A PDF of one page. It is too little to be worth a library."""

import re

_OBJECTS = (
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 5 0 R"
    " /Resources << /Font << /F1 4 0 R >> >> >>",
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
)


def pdf_of(*lines: str) -> bytes:
    """The lines are ASCII, which is all that a font built into every reader can show."""
    escaped = (re.sub(r"[\\()]", r"\\\g<0>", line) for line in lines)
    page = f"BT /F1 18 Tf 28 TL 72 770 Td {' '.join(f'({one}) Tj T*' for one in escaped)} ET"
    objects = [*_OBJECTS, f"<< /Length {len(page)} >>\nstream\n{page}\nendstream"]
    text, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(text)}\n"
    return f"{text}{index}{trailer}%%EOF\n".encode("ascii")
