"""Writes the large and the binary files of the assistant's scenarios. Everything in them is invented.

Run: python3 scripts/make-assistant-data.py
"""

import csv
import random
import textwrap
import zipfile
from datetime import date, timedelta
from pathlib import Path
from xml.sax.saxutils import escape

DATA = Path(__file__).resolve().parents[1] / "agents/assistant/scenarios/data"
SEED = 26
OOXML = "http://schemas.openxmlformats.org"
OFFICE = "application/vnd.openxmlformats-officedocument"
Row = list[str | int]

MILL_YARD = {
    "Lease of Unit 4, Mill Yard": "Orrell Estates Ltd lets the unit, of 1,150 square feet, to the Tenant as a studio.",
    "1. Term": "The term is 36 months from 1 May 2026. Neither party may end it early.",
    "2. Rent": "The rent is £2,150 a month, paid in advance. No rent is due for the first 3 months.",
    "3. Review": "On each anniversary the rent rises by 4% of the rent then payable.",
    "4. Services": "The service charge is £340 a month, and is due in rent-free months too. It does not rise.",
    "5. Deposit": "The deposit is £6,450. It is returned in full at the end of the term.",
    "6. Outgoings": "The Tenant pays business rates directly to the council, and electricity by meter.",
    "7. Use": "The Tenant may not sublet, or alter the structure, without written consent.",
    "8. Leaving": "At the end of the term the Tenant pays a fixed fee of £2,400 for redecoration.",
    "9. Tax": "No VAT is charged on any sum in this lease.",
}
CANAL_HOUSE = {
    "Lease of the second floor, Canal House": (
        "Wrenfield Property LLP lets 1,100 square feet to the Tenant as a studio."
    ),
    "1. Term": "The term is 36 months from 1 May 2026.",
    "2. Rent": "The rent is £1,890 a month, paid in advance. No rent is due for the first 2 months.",
    "3. Review": "On each anniversary the rent rises by 6% of the rent then payable.",
    "4. Services": "The service charge is £495 a month, and is due in rent-free months too. It does not rise.",
    "5. Deposit": "The deposit is £3,780. It is returned in full at the end of the term.",
    "6. Outgoings": "The Tenant pays business rates, which were £7,320 for this floor last year, and electricity.",
    "7. Use": "The Tenant may enter at any hour, and may share the floor with one other business.",
    "8. Tax": "No VAT is charged on any sum in this lease.",
    "Schedule": "On signing, the Tenant pays a fixed fee of £3,150 for the Landlord's costs. It is not returned.",
}


def write_package(path: Path, parts: dict[str, tuple[str, str]], links: dict[str, list[tuple[str, str]]]) -> None:
    """`parts` holds each part's content type and XML, and `links` each .rels file's kinds and targets."""
    types = "".join(
        f'<Override PartName="/{name}" ContentType="{OFFICE}.{kind}+xml"/>' for name, (kind, _) in parts.items()
    )
    files = {
        "[Content_Types].xml": f'<Types xmlns="{OOXML}/package/2006/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
    }
    for name, targets in links.items():
        listed = "".join(
            f'<Relationship Id="rId{at}" Type="{OOXML}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
            for at, (kind, target) in enumerate(targets, 1)
        )
        files[name] = f'<Relationships xmlns="{OOXML}/package/2006/relationships">{listed}</Relationships>'
    files |= {name: xml for name, (_, xml) in parts.items()}
    with zipfile.ZipFile(path, "w") as package:
        for name, xml in files.items():
            # A bare ZipInfo has a fixed date, so the bytes do not change from run to run.
            package.writestr(
                zipfile.ZipInfo(name), '<?xml version="1.0" encoding="UTF-8"?>' + xml, zipfile.ZIP_DEFLATED
            )


def write_docx(path: Path, sections: dict[str, str]) -> None:
    space = f'xmlns:w="{OOXML}/wordprocessingml/2006/main"'
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>{escape(heading)}</w:t></w:r></w:p>'
        f"<w:p><w:r><w:t>{escape(text)}</w:t></w:r></w:p>"
        for heading, text in sections.items()
    )
    style = (
        '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr></w:style>'
    )
    parts = {
        "word/document.xml": (
            "wordprocessingml.document.main",
            f"<w:document {space}><w:body>{body}</w:body></w:document>",
        ),
        "word/styles.xml": ("wordprocessingml.styles", f"<w:styles {space}>{style}</w:styles>"),
    }
    links = {
        "_rels/.rels": [("officeDocument", "word/document.xml")],
        "word/_rels/document.xml.rels": [("styles", "styles.xml")],
    }
    write_package(path, parts, links)


def write_xlsx(path: Path, sheets: dict[str, list[Row]]) -> None:
    def cell(place: str, value: str | int) -> str:
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else ""

    space = f'xmlns="{OOXML}/spreadsheetml/2006/main"'
    names = "".join(f'<sheet name="{name}" sheetId="{at}" r:id="rId{at}"/>' for at, name in enumerate(sheets, 1))
    book = f'<workbook {space} xmlns:r="{OOXML}/officeDocument/2006/relationships"><sheets>{names}</sheets></workbook>'
    parts = {"xl/workbook.xml": ("spreadsheetml.sheet.main", book)}
    targets = [f"worksheets/sheet{at}.xml" for at in range(1, len(sheets) + 1)]
    for target, rows in zip(targets, sheets.values(), strict=True):
        body = "".join(
            f'<row r="{at}">'
            + "".join(cell(f"{column}{at}", value) for column, value in zip("ABCDEFGH", row, strict=False))
            + "</row>"
            for at, row in enumerate(rows, 1)
        )
        parts[f"xl/{target}"] = (
            "spreadsheetml.worksheet",
            f"<worksheet {space}><sheetData>{body}</sheetData></worksheet>",
        )
    links = {
        "_rels/.rels": [("officeDocument", "xl/workbook.xml")],
        "xl/_rels/workbook.xml.rels": [("worksheet", target) for target in targets],
    }
    write_package(path, parts, links)


def write_pdf(path: Path, sections: dict[str, str]) -> None:
    """Five sections to a page. No text may hold brackets, which are not escaped."""
    blocks = [[heading, *textwrap.wrap(text, 85), ""] for heading, text in sections.items()]
    pages = [[line for block in blocks[at : at + 5] for line in block] for at in range(0, len(blocks), 5)]
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        stream = "BT /F 11 Tf 16 TL 60 780 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]"
            f"/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    # The zero byte makes git take the file as binary, and leave its line ends alone.
    body, offsets = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\0\n", ""
    for at, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{at} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    end = f"xref\n0 {size}\n0000000000 65535 f \n{offsets}"
    end += f"trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    path.write_bytes((body + end).encode("latin-1"))


def claims(rng: random.Random) -> list[Row]:
    departments = [
        "Field Service",
        "Field Service",
        "field service",
        "Field Ops",
        "Sales",
        "SALES",
        "Design",
        "Finance",
    ]
    ceilings = {"Rail": 190, "Flights": 640, "Taxi": 55, "Hotels": 420, "Meals": 70, "Tools": 260}
    rows: list[Row] = [["Claim", "Spent", "Submitted", "Department", "Category", "Amount", "Currency", "Status"]]
    for number in range(10001, 11201):
        spent = date(2025, 11, 1) + timedelta(rng.randrange(210))
        category = rng.choice(list(ceilings))
        row: Row = [
            f"C{number}",
            str(spent),
            str(spent + timedelta(rng.randrange(25))),
            rng.choice(departments),
            category,
            f"{rng.uniform(0.15, 1) * ceilings[category]:.2f}",
            rng.choices(["GBP", "EUR", "USD"], [7, 2, 1])[0],
            rng.choices(["approved", "rejected", "pending"], [8, 1, 1])[0],
        ]
        rows += [row] * (2 if rng.random() < 0.05 else 1)
    return rows


def receivables(rng: random.Random) -> dict[str, list[Row]]:
    customers = (
        "Агат Берилл Гранат Жадеит Кварц Лазурит Малахит Нефрит Оникс Родонит Сапфир Топаз Цитрин Янтарь".split()
    )
    invoices: list[Row] = []
    payments: list[tuple[date, str, int]] = []
    for number in range(1001, 1701):
        issued = date(2025, 9, 1) + timedelta(rng.randrange(210))
        due = issued + timedelta(rng.choice([14, 30, 45]))
        amount = rng.randrange(800, 9000) * 10
        invoices.append(
            [f"С-{number}", f"ООО «{rng.choice(customers)}»", f"{issued:%d.%m.%Y}", f"{due:%d.%m.%Y}", amount]
        )
        shares = rng.choices([[10], [4, 6], [3], []], [65, 20, 8, 7])[0]
        payments += [
            (issued + timedelta(rng.randrange(3, 50)), f"С-{number}", amount * share // 10) for share in shares
        ]
    received: list[Row] = [
        [f"{day:%d.%m.%Y}", invoice, paid] for day, invoice, paid in sorted(payments) if day <= date(2026, 4, 20)
    ]
    return {
        "Счета": [
            ["Реестр счетов, выгрузка от 20.04.2026"],
            ["Счёт", "Покупатель", "Выставлен", "Оплатить до", "Сумма, руб."],
            *invoices,
            ["Итого", "", "", "", sum(int(row[4]) for row in invoices)],
        ],
        "Оплаты": [["Дата", "Счёт", "Сумма, руб."], *received],
    }


if __name__ == "__main__":
    with (DATA / "expenses/claims.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(claims(random.Random(SEED)))
    (DATA / "receivables").mkdir(exist_ok=True)
    write_xlsx(DATA / "receivables/raschety.xlsx", receivables(random.Random(SEED)))
    write_docx(DATA / "leases/mill-yard.docx", MILL_YARD)
    write_pdf(DATA / "leases/canal-house.pdf", CANAL_HOUSE)
