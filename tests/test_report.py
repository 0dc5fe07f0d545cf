"""The report, opened from disk in a real browser."""

import json
import os

import browser
import pytest

from support import gpuconform, run, write

MARKUP = "</script><img src=x onerror=document.title=1>"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    if not browser.PROGRAM and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    opened = browser.Browser(tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


def report(folder, document):
    done = gpuconform("report", "-o", folder / "site", write(folder / "results.json", json.dumps(document)))
    assert done.returncode == 0, done.stderr
    return (folder / "site/index.html").as_uri()


def test_the_keyboard_reaches_a_case_and_its_text_stays_text(tmp_path, page):
    text = f'// RUN: %check %s\n// case: quiet\nint a;\n// case: loud\n_Static_assert(0, "{MARKUP}");\n'
    document = run("-t", "gcc", write(tmp_path / "<i>topic/a.c", text)).document
    assert "<i>topic\t✓1 ✗1" in page.open(report(tmp_path, document), "2 cases on 1 toolchain")
    page.tab_to("textContent === 'Cases'")
    page.press("Enter")
    page.wait_for("2 cases.")
    page.tab_to("type === 'search'")
    for key in "loud":
        page.press(key)
    assert "quiet" not in page.wait_for("1 case.")
    page.tab_to("textContent === 'loud'")
    page.press("Enter")
    assert page.wait_for("fail: reject +static-assert").count(MARKUP) == 2
    assert page.value("document.querySelectorAll('img, i').length") == 0


def test_findings_filters_and_charts(tmp_path, page):
    common = {"file": "suites/constraints/caching.cu", "case": "kernel-first", "dialect": "cuda"}
    deviates = {"status": "known", "outcome": "reject", "finding": "concept-checked-for-kernel"}
    results = [
        {**common, **deviates, "toolchain": "clang-22/cuda", "measurements": {"registers": 10}},
        {
            **common,
            "toolchain": "clang-23/cuda",
            "status": "pass",
            "outcome": "accept",
            "measurements": {"registers": 20},
        },
        {**common, "case": "host-first", "toolchain": "clang-22/cuda", "status": "pass", "outcome": "accept"},
    ]
    url = report(
        tmp_path, {"format": 1, "toolchains": [{"id": "clang-23/cuda"}, {"id": "clang-22/cuda"}], "results": results}
    )
    assert "Present in\nclang-22/cuda\nAbsent from\nclang-23/cuda" in page.open(url + "#findings", "1 finding.")
    assert "host-first" not in page.open(url + "#cases?status=toolchains+disagree", "1 case.")
    page.open(url + "#workloads", "1 chart.")
    short, long = page.value("[...document.querySelectorAll('.bar')].map(bar => bar.offsetWidth)")
    assert long == 2 * short > 0


def test_another_site_is_not_overwritten(tmp_path):
    write(tmp_path / "site/index.html", "mine")
    results = write(tmp_path / "results.json", '{"format": 1, "toolchains": [], "results": []}')
    done = gpuconform("report", "-o", tmp_path / "site", results)
    assert done.returncode == 2 and "not an earlier report" in done.stderr
    assert (tmp_path / "site/index.html").read_text() == "mine"
