"""Set-up on machines that are not like ours."""

import os
import shutil
import subprocess

import pytest

from support import PROGRAM, ROOT, write


@pytest.mark.parametrize("command", [[PROGRAM, "toolchains", "install", "gcc@99"], [ROOT / "run_tests.sh", "--build"]])
def test_a_failed_install_gives_its_cause(tmp_path, command):
    like_mamba = '#!/bin/sh\ncase "$*" in *--quiet*) ;; *) echo the channel is down ;; esac\nexit 1\n'
    write(tmp_path / "bin/micromamba", like_mamba).chmod(0o755)
    no_libraries = {"PKG_CONFIG_LIBDIR": str(tmp_path), "PKG_CONFIG_PATH": ""}
    env = {
        **os.environ,
        **no_libraries,
        "PATH": f"{tmp_path}/bin:{os.environ['PATH']}",
        "XDG_CACHE_HOME": str(tmp_path),
    }
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and "the channel is down" in done.stderr


def test_an_active_conda_environment_does_not_build_the_program(tmp_path):
    active = tmp_path / "my env"
    for name, real in ("cc", "cc"), ("conda-cc", "cc"), ("ld", "ld"):
        no_glib = f'#!/bin/sh\ncase "$*" in *glib*) exit 1 ;; esac\nexec {shutil.which(real)} "$@"\n'
        write(active / "bin" / name, no_glib).chmod(0o755)
    activated = {"CONDA_PREFIX": str(active), "CC": "conda-cc", "CFLAGS": "--only-for-conda-cc"}
    env = {
        **os.environ,
        **activated,
        "PATH": f"{active}/bin:{os.environ['PATH']}",
        "GPUCONFORM_BUILD": str(tmp_path / "b"),
    }
    done = subprocess.run([ROOT / "run_tests.sh", "--build"], env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "gpuconform" in subprocess.check_output([tmp_path / "b/gpuconform", "--help"], text=True)
