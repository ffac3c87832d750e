"""Works out the answers to the assistant's scenarios from their files, with none of Lotsman's code.

Run: python3 bench/references/assistant.py
The constants here are those of the questions. Numbers come in the order of each scenario's criteria.
"""

import csv
import json
import re
import zipfile
from collections import defaultdict
from datetime import date, datetime, timedelta
from math import ceil
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "agents/assistant/scenarios/data"
TODAY = date(2026, 3, 11)
Answer = dict[str, list[str] | list[float]]


def text(name: str) -> str:
    path = DATA / name
    if path.suffix == ".docx":
        return re.sub(r"<[^>]+>", " ", zipfile.ZipFile(path).read("word/document.xml").decode())
    if path.suffix == ".pdf":
        return " ".join(re.findall(r"\((.*?)\) Tj", path.read_text("latin-1")))
    return path.read_text("utf-8")


def texts(pattern: str) -> list[str]:
    return [text(str(path)) for path in sorted(DATA.glob(pattern))]


def rows(name: str) -> list[list[str]]:
    """The file's one table, without its header."""
    source = text(name)
    lines = source.splitlines()
    if name.endswith(".csv"):
        return list(csv.reader(lines[1:], delimiter=";" if ";" in lines[0] else ","))
    if name.endswith(".html"):
        return [re.findall(r"<td>(.*?)</td>", line) for line in lines if "<td>" in line]
    return [line.strip("| ").split(" | ") for line in lines if line.startswith("|")][2:]


def number(written: str) -> float:
    return float(re.sub(r" |,(?=\d{3})", "", written).replace(",", "."))


def figure(pattern: str, source: str) -> float:
    """The figure at the pattern's #. Of several matches the last counts, as an amendment does."""
    wanted = pattern.replace("#", r"(\d+(?:[ ,]\d{3})*(?:[.,]\d+)?)")
    return number(re.findall(wanted, " ".join(source.split()), re.I)[-1])


def day(written: str) -> date:
    form = "%d.%m.%Y" if "." in written else "%Y-%m-%d" if "-" in written else "%d %B %Y"
    return datetime.strptime(written, form).date()


def add_months(start: date, count: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + count, 12)
    last = date(year + month // 11, (month + 1) % 12 + 1, 1) - timedelta(1)
    return last.replace(day=min(start.day, last.day))


def numbers(*values: float) -> Answer:
    return {"numbers": [round(value, 2) for value in values]}


def approved_suppliers() -> Answer:
    order_day, notices = date(2026, 6, 1), texts("suppliers/notice-*")
    withdrawn = re.findall(r"Notice (\d+) is withdrawn", "".join(notices))
    in_force = "".join(notice for notice in notices if notice.split()[2] not in withdrawn)
    allowed = []
    for name, goods, status, valid_to in rows("suppliers/register.md"):
        for change, start in re.findall(
            rf"{name} .*?(?:is|moves to the) (\w+)(?: class)? from (\d+ \w+ \d+)", in_force
        ):
            if day(start) <= order_day:
                goods, status = (change, status) if change in ("chilled", "frozen") else (goods, change)
        valid_to = [valid_to, *re.findall(rf"{name} .*valid to (\d+ \w+ \d+)", in_force)][-1]
        if goods == "chilled" and status in ("approved", "reinstated") and day(valid_to) >= order_day:
            allowed.append(name.split()[0])
    return {"ids": allowed}


def letters() -> str:
    return "".join(sorted(texts("rafting/*.txt"), key=lambda letter: day(re.findall(r"Дата: (\S+)", letter)[0])))


def rafting_roster() -> Answer:
    shift = {name: planned for name, _, planned in rows("rafting/spisok.csv")}
    for line in letters().lower().splitlines():
        named = [name for name in shift if name.lower() in line]
        if "меняются" in line:
            shift[named[0]], shift[named[1]] = shift[named[1]], shift[named[0]]
        for words, new in ("снимается", ""), ("в первую смену", "1"), ("во вторую смену", "2"):
            if words in line:
                shift |= dict.fromkeys(named, new)
    return {"ids": [name for name in shift if shift[name] == "2"]}


def rafting_bus() -> Answer:
    return numbers(figure(r"взнос за вторую смену\D+#", letters()))


def renewal_deadlines() -> Answer:
    changes, fees = text("renewals/changes.txt"), {}
    for vendor, _, ends, notice, renews, fee in rows("renewals/contracts.csv"):
        end = day([ends, *re.findall(rf"{vendor}: .*ends on ([\d-]+)", changes)][-1])
        count, unit = [notice, *re.findall(rf"{vendor}: .*is now (\d+ \w+)", changes)][-1].split()
        days = int(count) * (7 if "week" in unit else 1)
        deadline = add_months(end, -int(count)) if "month" in unit else end - timedelta(days)
        if renews == "yes" and TODAY <= deadline <= TODAY + timedelta(30):
            fees[vendor] = number(fee)
    return {"ids": list(fees), **numbers(sum(fees.values()))}


def warranty_ends() -> Answer:
    added: dict[str, timedelta] = defaultdict(timedelta)
    for item, left, back, kind, _ in rows("warranty/remonty.md"):
        if kind == "гарантийный":
            added[item] += day(back) - day(left)
    ends = {row[0]: add_months(day(row[3]), int(row[4])) + added[row[0]] for row in rows("warranty/tehnika.csv")}
    return {"ids": [item for item, end in ends.items() if (end.year, end.month) == (TODAY.year, TODAY.month + 1)]}


def family_weekend() -> Answer:
    rules = text("weekend/pravila.txt")

    def leg(origin: str, weekday: str, earliest: str, latest: str) -> float:
        return min(
            number(fare) * (3 - figure("скидка #%", rules) / 100 * (car == "сидячий")) + figure("сбор #", rules)
            for _, start, _, days, leaves, arrives, car, fare, seats in rows("weekend/poezda.csv")
            if start == origin and (weekday in days or days == "ежедневно")
            if earliest <= leaves and arrives <= latest and int(seats) >= 3
        )

    night = 2 * figure("сбор: #", text("weekend/gostinicy.html")) + min(
        number(price) + number(dog)
        for _, beds, price, dog, check_in in rows("weekend/gostinicy.html")
        if int(beds) >= 3 and dog != "нельзя" and check_in > "23:00"
    )
    total = leg("Верхнеозёрск", "пт", "18:00", "23:00") + 2 * night + leg("Белый Яр", "вс", "15:00", "22:00")
    return numbers(total, total - 20_000)


def conference_trip() -> Answer:
    forum, policy = text("conference/invitation.md"), text("conference/travel-policy.txt")
    flights = [
        (way, day(when).day, leaves, arrives, number(fare) + number(bag))
        for _, way, when, leaves, arrives, stops, fare, bag in rows("conference/flights.csv")
        if stops == "0" and leaves >= "06:00"
    ]
    night = figure("tax of €#", forum) + min(
        number(room) + number(breakfast)
        for _, distance, room, breakfast, refundable in rows("conference/invitation.md")
        if number(distance) <= figure("within # km", policy) and refundable == "yes"
    )
    opens = (13, re.findall(r"opens at (\S+)", forum)[0])
    free = (15, f"{figure('closes at #', forum) + figure('Allow # hours', forum):02.0f}:00")
    total = min(
        fare + fare_home + ((last - first) * night + 2 * figure("costs €#", forum)) * figure("EUR = #", policy)
        for way, first, _, arrives, fare in flights
        for way_home, last, leaves, _, fare_home in flights
        if way != "home" and way_home == "home" and (first, arrives) < opens and (last, leaves) >= free
    )
    return numbers(total)


def team_laptops() -> Answer:
    terms, totals = text("laptops/terms.html"), {}
    for model, memory, weight, years, stock, price in rows("laptops/catalogue.csv"):
        memory = [memory, *re.findall(rf"{model} now ships with (\d+)", terms)][-1]
        discount = sum(map(number, re.findall(rf"(\d+)% off .*{model}", terms))) / 100
        each = number(price) * (1 - discount) + (3 - int(years)) * figure("£# a laptop", terms)
        total = (6 * each + figure("Delivery is £#", terms)) * (1 + figure("VAT at #", terms) / 100)
        if int(memory) >= 16 and number(weight) <= 1.4 and int(stock) >= 6 and total <= 6000:
            totals[model.split()[0]] = total
    return {"ids": list(totals), **numbers(min(totals.values()))}


def washing_machine() -> Answer:
    fitting = {
        model
        for model, _, depth, load, spin in rows("washer/harakteristiki.csv")
        if number(depth) <= 48 and number(load) >= 6 and int(spin) >= 1200
    }
    totals = [
        number(price)
        + sum(
            times * figure(f"{fee}: #", text(shop))
            for fee, times in (("Доставка", 1), ("лифта", 4), ("Подключение", 1))
        )
        for shop in ("washer/domoteka.html", "washer/bytmarket.md")
        for model, price, days in rows(shop)
        if model in fitting and int(days) <= 7
    ]
    return numbers(min(totals))


def mill_yard() -> str:
    return text("leases/mill-yard.docx") + text("leases/mill-yard-side-letter.txt")


def studio_leases() -> Answer:
    def cost(lease: str) -> float:
        rent, rise = figure("rent is £#", lease), 1 + figure("rises by #", lease) / 100
        paid = sum(rent * rise ** (month // 12) for month in range(int(figure("first # months", lease)), 36))
        return paid + 36 * figure(r"service charge is [a-z ]*£#", lease) + figure("fixed fee of £#", lease)

    mill, canal = cost(mill_yard()), cost(text("leases/canal-house.pdf"))
    return numbers(mill, canal, abs(mill - canal))


def business_rates() -> Answer:
    return numbers(figure(r"deposit is [a-z ]*£#", mill_yard()))


def mobile_tariffs() -> Answer:
    def cost(plan: str) -> float:
        raised = re.findall(rf"«{plan.split()[0]}» составляет (\d+)", text("mobile/uvedomlenie.txt"))
        return sum(
            (number(raised[0]) if raised else figure("плата #", plan))
            + ceil(max(0, number(data) - figure("Включено #", plan)) / figure("каждые #", plan))
            * figure("стоят #", plan)
            + max(0, int(minutes) - figure("и # минут", plan)) * figure("минута стоит #", plan)
            + int(roaming) * figure("роуминге стоит #", plan)
            for _, data, minutes, roaming in rows("mobile/rashod.csv")
        )

    return numbers(*map(cost, text("mobile/tarify.md").split("## ")[1:]))


def contract_changes() -> Answer:
    def terms(name: str) -> dict[str, list[str]]:
        """What binds in each clause: figures, negations, kinds of day, and parties."""
        binding = r"\d+(?:,\d+)?|\bне\b|рабоч|календарн|Поставщик|Покупател|ответчик"
        return {clause: re.findall(binding, words) for clause, words in re.findall(r"(?m)^(\d\.\d)\. (.*)", text(name))}

    ours, theirs = terms("contract/dogovor-nash.md"), terms("contract/dogovor-ih.md")
    return {"ids": [clause for clause in ours if ours[clause] != theirs[clause]]}


def party_catering() -> Answer:
    guests = 85

    def cost(quote: str) -> float:
        servers = ceil(guests / figure("every # guests", quote)) * figure("£# each", quote)
        bill = guests * figure("£# a head", quote) + servers + figure("Delivery is £#", quote)
        return bill * (1 + figure("we add #%", quote) / 100)

    able = [quote for quote in texts("catering/*") if "vegan menu" in quote and figure("up to #", quote) >= guests]
    total = min(map(cost, able))
    return numbers(total, total - 2700)


def travel_claims() -> Answer:
    notes = text("expenses/finance-notes.md")
    pounds = {
        claim: number(amount) * (1 if currency == "GBP" else figure(f"{currency} = #", notes))
        for claim, spent, _, department, category, amount, currency, status in rows("expenses/claims.csv")
        if department.lower() in ("field service", "field ops") and category in ("Rail", "Flights", "Taxi")
        if status == "approved" and "2026-01-01" <= spent <= "2026-03-31"
    }
    return numbers(sum(pounds.values()), len(pounds))


def overdue_customers() -> Answer:
    def sheet(at: int) -> list[list[str]]:
        xml = zipfile.ZipFile(DATA / "receivables/raschety.xlsx").read(f"xl/worksheets/sheet{at}.xml").decode()
        return [re.findall(r"<[tv]>(.*?)</", row) for row in xml.split("<row ")[1:]]

    cutoff = date(2026, 3, 31)
    paid: dict[str, int] = defaultdict(int)
    debts: dict[str, int] = defaultdict(int)
    for when, invoice, amount in sheet(2)[1:]:
        paid[invoice] += int(amount) * (day(when) <= cutoff)
    for invoice, customer, _, due, amount in sheet(1)[2:-1]:
        debts[customer[5:-1]] += (int(amount) - paid[invoice]) * (day(due) <= cutoff)
    return {"ids": sorted(name for name, debt in debts.items() if debt > 370_000), **numbers(sum(debts.values()))}


def storage_pages() -> Answer:
    def cost(name: str) -> float:
        page, rent = text(name), next(number(rent) for size, rent in rows(name) if size == "50")
        cheap = figure("first # months", page)
        rents = cheap * figure("rent is £#", page) + (9 - cheap) * rent
        return rents + 9 * figure("insurance is £#", page) + figure("fee of £#", page)

    return numbers(cost("storage/keepwell.html"), cost("storage/lockbarn.html"))


def course_refund() -> Answer:
    offer, account = text("course/oferta.html"), text("course/kabinet.txt")
    used = len(re.findall("посещено|пропущено", account)) / figure("из # занятий", offer)
    return numbers(figure("Оплачено: #", account) * (1 - used) - figure("удерживается #", offer))


SCENARIOS = (
    approved_suppliers,
    rafting_roster,
    rafting_bus,
    renewal_deadlines,
    warranty_ends,
    family_weekend,
    conference_trip,
    team_laptops,
    washing_machine,
    studio_leases,
    business_rates,
    mobile_tariffs,
    contract_changes,
    party_catering,
    travel_claims,
    overdue_customers,
    storage_pages,
    course_refund,
)

if __name__ == "__main__":
    print(json.dumps({"assistant-" + solve.__name__.replace("_", "-"): solve() for solve in SCENARIOS}))
