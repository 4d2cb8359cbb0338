#!/usr/bin/env python3
"""How often the first GTP engine marks the same dead stones as all the others, where those agree.

    agreement.py endings.jsonl 'agehama gtp' 'gnugo --mode gtp' 'another engine'

Each line of the file has an `id` and a `board`, which is judged under Japanese rules.
"""

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path


def record(rows: list[str]) -> str:
    def stones(mark: str) -> str:
        points = [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row) if found == mark]
        return "".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y in points)

    setup = "".join(name + stones(mark) for name, mark in (("AB", "X"), ("AW", "O")) if stones(mark))
    return f"(;FF[4]GM[1]SZ[{len(rows)}]RU[Japanese]KM[6.5]{setup})"


def dead_stones(engine: str, files: list[Path]) -> list[frozenset[str]]:
    commands = "".join(f"loadsgf {file}\nfinal_status_list dead\n" for file in files)
    output = subprocess.run(
        shlex.split(engine), input=commands, capture_output=True, text=True, check=True
    ).stdout
    answers = output.strip().split("\n\n")
    if len(answers) != 2 * len(files) or not all(answer.startswith("=") for answer in answers):
        sys.exit(f"{engine} did not answer every command")
    return [frozenset(answer[1:].split()) for answer in answers[1::2]]


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    cases = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.sgf") for number in range(len(cases))]
        for file, case in zip(files, cases, strict=True):
            file.write_text(record(case["board"]))
        answers = zip(cases, *(dead_stones(engine, files) for engine in sys.argv[2:]), strict=True)
    agreed = [(case, first, others[0]) for case, first, *others in answers if len(set(others)) == 1]
    differing = [(case, first ^ wanted) for case, first, wanted in agreed if first != wanted]
    for case, stones in differing:
        print(f"{case['id']}: {' '.join(sorted(stones))}")
    print(f"The others agree on {len(agreed)} of {len(cases)}; the first differs on {len(differing)}.")


if __name__ == "__main__":
    main()
