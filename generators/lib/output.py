"""What the generators share: where their files go, and how a case's name becomes a name in code."""

import sys
from pathlib import Path


def write(relative_path: str, text: str) -> None:
    """Writes one file under the folder that the command line names."""
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} FOLDER")
    path = Path(sys.argv[1], relative_path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def identifier(case_name: str) -> str:
    return case_name.replace("-", "_").replace(".", "_")
