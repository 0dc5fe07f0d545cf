"""The suite, its records and its findings agree with each other."""

import configparser
import functools
import re

from support import PROGRAM, ROOT, gpuconform

RECORDS = {
    f"{path.parent.name}/{path.stem}": [line.split("\t") for line in path.read_text().splitlines() if line[0] != "#"]
    for path in (ROOT / "expected").glob("*/*.tsv")
}


@functools.cache
def case_names(file):
    path = (PROGRAM.parent if file.startswith("generated/") else ROOT) / file
    return set(re.findall(r"^// case: (\S+)", path.read_text(), re.MULTILINE) or ["main"]) if path.exists() else set()


def exists(key):
    file, _, name = key.partition(":")
    return name.partition("[")[0] in case_names(file)


def findings():
    parser = configparser.RawConfigParser()
    for path in sorted((ROOT / "data/findings").glob("*.ini")):
        earlier = parser.sections()
        names = re.findall(r"^\[(.*)\]$", path.read_text(), re.MULTILINE)
        assert not set(names) & set(earlier)
        parser.read(path)
    return {name: parser[name] for name in parser.sections()}


def test_every_rule_has_a_case_or_a_reason():
    done = gpuconform("rules")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_promised_compilers_have_records():
    clangs = {f"clang-{release}/{dialect}" for release in range(16, 24) for dialect in ("cuda", "hip", "opencl", "c")}
    others = {f"nvcc-{release}/cuda" for release in ("12.1", "12.9", "13.0", "13.2")}
    others |= {"hipcc-5.2/hip", "gcc-12/c", "nvrtc-12.9/cuda", "nvrtc-13.2/cuda", "hiprtc-6.3/hip", "pocl-7.1/opencl"}
    assert clangs | others <= {re.sub(r"(/[a-z]+)-.*", r"\1", name) for name in RECORDS}


def test_every_entry_names_a_case_and_has_its_findings_reason():
    reasons = {finding["reason"] for finding in findings().values()}
    wrong = [
        (name, *entry)
        for name, entries in RECORDS.items()
        for entry in entries
        if not exists(entry[0]) or entry[2] not in reasons or "unclassified" in entry[1]
    ]
    assert wrong == []


def test_each_finding_is_shown_by_its_example_and_avoided_by_its_workaround():
    wrong = []
    for name, finding in findings().items():
        having = [entries for entries in RECORDS.values() if any(entry[2] == finding["reason"] for entry in entries)]
        deviating = {
            entry[0].partition("[")[0] for entries in having for entry in entries if entry[2] == finding["reason"]
        }
        workaround = finding["workaround-case"].partition("[")[0]
        if finding["example"].partition("[")[0] not in deviating or not exists(workaround):
            wrong.append((name, "example or workaround"))
        if any(entry[0].partition("[")[0] == workaround for entries in having for entry in entries):
            wrong.append((name, "its workaround deviates"))
    assert wrong == []


def test_the_page_of_findings_is_current():
    tables = gpuconform("findings").stdout
    assert tables.startswith("## ") and (ROOT / "docs/findings.md").read_text().endswith(tables)


def test_every_class_is_documented():
    rows = [line for path in (ROOT / "data/diagnostics").rglob("*.tsv") for line in path.read_text().splitlines()]
    used = {name for row in rows if row and row[0] != "#" for name in row.split("\t")[0].split(",")}
    assert used == set(re.findall(r"^\| `([\w-]+)` \|", (ROOT / "docs/classes.md").read_text(), re.MULTILINE))
