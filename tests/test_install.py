"""The installed prefix and the Debian package, used from outside the checkout."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from support import BUILD, compiler, gpuconform, write

NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


def output_of(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix():
    """Installed, then moved. It is not below pytest's folder, which other users cannot enter."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        output_of("cmake", "--install", BUILD, "--prefix", Path(folder, "first"))
        yield Path(folder, "first").rename(Path(folder, "moved here"))


def listing(folder):
    return {(path, path.lstat().st_mtime_ns) for path in folder.rglob("*")}


def test_a_team_runs_its_own_cases_beside_ours(prefix):
    if NOBODY and "/root/" in output_of("ldd", prefix / "bin/gpuconform"):
        pytest.skip("the libraries are in root's own cache")
    home = prefix.with_name("home")
    write(home / "repository/cases/a.c", "// RUN: %check %s\n#include <kb31.h>\nint a; // expect-error: syntax\n")
    for folder in home, home / "repository":
        folder.chmod(0o777)
    before = listing(prefix)
    options = {"cwd": home / "repository", "env": {"PATH": "/usr/bin:/bin", "HOME": str(home)}, **NOBODY}
    words = [prefix / "bin/gpuconform", "run", "-t", compiler("gcc", "c"), "--expected", "expected", "cases"]
    output_of(*words, "--bless", **options)
    summary = output_of(*words, "generated/math/c/type-generic.c", "-o", "results.json", **options)
    assert re.search(r"^\d{3} pass, 1 known, 0 fixed, 0 fail", summary, re.MULTILINE)
    assert listing(prefix) == before
    assert {path.name for path in home.iterdir()} == {".cache", "repository"}
    assert {path.name for path in (home / "repository").iterdir()} == {"cases", "expected", "results.json"}


def test_other_projects_find_the_workload_headers(prefix, tmp_path):
    source = "#include <kb31.h>\nint main(void) { return kb31_to_u32(kb31_mul(kb31_from_u32(3), kb31_from_u32(5))) != 15; }\n"
    write(tmp_path / "main.c", source)
    write(
        tmp_path / "CMakeLists.txt",
        """cmake_minimum_required(VERSION 3.20)
project(user C)
find_package(gpuconform 1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FOUND REQUIRED IMPORTED_TARGET gpuconform)
add_executable(by_cmake main.c)
target_link_libraries(by_cmake gpuconform::workloads)
add_executable(by_pkg_config main.c)
target_link_libraries(by_pkg_config PkgConfig::FOUND)
""",
    )
    (tmp_path / "prefix").symlink_to(prefix)
    output_of("cmake", "-S", tmp_path, "-B", tmp_path / "b", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    output_of("cmake", "--build", tmp_path / "b")
    output_of(tmp_path / "b/by_cmake")
    output_of(tmp_path / "b/by_pkg_config")


def test_the_man_page_and_completion_know_every_command(prefix):
    commands = re.findall(r"^  ([a-z]+)", gpuconform("--help").stdout, re.MULTILINE)
    page = (prefix / "share/man/man1/gpuconform.1").read_text()
    assert set(commands) == set(re.findall(r"^\.TP\n\.BR? ([a-z]+)", page, re.MULTILINE))
    synopses = re.findall(r"^  ([a-z].*?) *$", gpuconform("--help").stdout, re.MULTILINE)
    plain = re.sub(r'\\|"', "", page.replace(' " ', " "))
    assert [line for line in synopses if f" {line}\n" not in plain] == []

    def completions(*words):
        script = (
            'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gpuconform "$1"; echo "${COMPREPLY[@]}"'
        )
        completion = prefix / "share/bash-completion/completions/gpuconform"
        return output_of("bash", "-c", script, "-", completion, prefix / "bin/gpuconform", *words).split()

    assert completions("") == commands
    assert completions("run", "--ble") == ["--bless"]


def test_the_debian_package(tmp_path):
    if not (shutil.which("dpkg-shlibdeps") and shutil.which("file")) and not os.environ.get("CI"):
        pytest.skip("dpkg-dev is not installed")
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    package = next(tmp_path.glob("*.deb"))
    depends = output_of("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libglib2.0", "libjansson4", "python3", "llvm-22-tools"))
    output_of("dpkg-deb", "--extract", package, tmp_path / "root")
    assert "rules have a case" in output_of(tmp_path / "root/usr/bin/gpuconform", "rules", cwd=tmp_path)
