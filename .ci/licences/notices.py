"""Prints the licences of what the apps are made of, as core/app/text/licences.txt must hold them.

Each entry is a line `## LICENCE: COMPONENTS`, and then the text, with a paragraph on each line.
"""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

TARGETS = ["aarch64-linux-android", "aarch64-apple-ios"]
# These name no holder, so one copy serves every component. Debian has them.
COMMON = {name: Path("/usr/share/common-licenses", name) for name in ["Apache-2.0", "MPL-2.0"]}
# Where there is a choice, the first of these. Any other licence needs a person's decision.
ACCEPTED = ["Apache-2.0", "MIT", "BSD-3-Clause", "Unicode-3.0", "MPL-2.0"]
FILES = {("encoding_rs", "BSD-3-Clause"): "LICENSE-WHATWG"}
OTHERS = [
    ("Apache-2.0", "Rust standard library", COMMON["Apache-2.0"]),
    *(
        ("Apache-2.0", f"{name} (Android)", COMMON["Apache-2.0"])
        for name in ["AndroidX", "JNA", "Kotlin", "kotlinx"]
    ),
    ("KataGo Neural Network License", "b10c384h6nbttflrs", Path(__file__).with_name("katago-network.txt")),
    ("MIT", "libffi (Android)", Path(__file__).with_name("libffi.txt")),
]


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def crates(target: str) -> Iterator[tuple[str, str, Path]]:
    """Unlike `cargo metadata`, `cargo tree` leaves out what only another package's features bring in."""
    tree = cargo("tree", "-p", "agehama-native", "-e", "normal,no-proc-macro", "--target", target)
    linked = set(re.findall(r"([\w-]+) v(\S+)", tree))
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))[
        "packages"
    ]:
        if crate["source"] and (crate["name"], crate["version"]) in linked:
            for choice in crate["license"].split(" AND "):
                offered = re.split(r" OR |/", choice.strip("()"))
                accepted = [name for name in ACCEPTED if name in offered]
                if not accepted:
                    raise SystemExit(f"{crate['name']} is under {choice}, which is not accepted")
                folder = Path(crate["manifest_path"]).parent
                yield accepted[0], crate["name"], text_file(crate["name"], accepted[0], folder)


def text_file(crate: str, licence: str, folder: Path) -> Path:
    if licence in COMMON:
        return COMMON[licence]
    files = list(folder.glob(FILES.get((crate, licence), "LICEN[CS]E*")))
    if len(files) != 1:
        raise SystemExit(f"say in FILES which file of {crate} holds its {licence} licence")
    return files[0]


def reflow(text: str) -> str:
    """A phone wraps lines itself, and has no use for rules and boxes of signs."""
    text = re.sub(r"(?m)^\* (.*)\*$", r"\1", re.sub(r"[-=*]{5,}", "", text))
    return "\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip())


def main() -> None:
    users: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for licence, name, file in [*(crate for target in TARGETS for crate in crates(target)), *OTHERS]:
        users[licence, reflow(file.read_text(encoding="utf-8"))].add(name)
    for (licence, text), names in sorted(users.items()):
        print(f"## {licence}: {', '.join(sorted(names, key=str.lower))}\n{text}")


if __name__ == "__main__":
    main()
