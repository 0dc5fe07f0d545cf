"""The steps of the GitHub workflow, run here: shards, and the merge of their results."""

import os
import subprocess

import yaml

from support import ROOT, write


def workflow_step(folder, job, **env):
    steps = yaml.safe_load((ROOT / ".github/workflows/conformance.yml").read_text())["jobs"][job]["steps"]
    step = next(each for each in steps if each.get("id") == job)
    assert step["env"].keys() == env.keys()
    files = {"GITHUB_OUTPUT": "output.txt", "GITHUB_STEP_SUMMARY": "job-summary.md"}
    return subprocess.run(
        ["bash", "-e", "-c", step["run"]],
        cwd=folder,
        env={**os.environ, **files, **env},
        capture_output=True,
        text=True,
        check=False,
    )


def test_the_workflow_from_plan_to_summary(tmp_path):
    (tmp_path / ".gpuconform").symlink_to(ROOT)
    for name, code in ("a", "int a;"), ("b", "int b = ;"), ("c", "int c;"):
        write(tmp_path / f"our cases/{name}.c", f"// RUN: %check %s\n{code}\n")
    workflow_step(tmp_path, "plan", SHARDS="2", TOOLCHAINS='["gcc"]')
    assert (tmp_path / "output.txt").read_text() == "shards=[1, 2]\nparts=2\n"
    for shard in "12":
        done = workflow_step(
            tmp_path, "run", TOOLCHAIN="gcc", SHARD=shard, SHARDS="2", PART=shard, PATHS="our cases\n", EXPECTED=""
        )
        assert done.returncode == 0, done.stderr

    assert workflow_step(tmp_path, "merge", PARTS="2").returncode == 1
    assert "2 pass, 0 known, 0 fixed, 1 fail" in (tmp_path / "job-summary.md").read_text()
    assert (tmp_path / "merged/report/index.html").exists()
    assert "expected 4 results files" in workflow_step(tmp_path, "merge", PARTS="4").stderr
    (tmp_path / "results/2.json").unlink()
    done = workflow_step(tmp_path, "merge", PARTS="2")
    assert done.returncode == 2 and "shard 2 of 2 is missing" in done.stderr
