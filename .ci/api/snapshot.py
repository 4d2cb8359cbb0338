"""Writes the lasting interfaces beside this file, a declaration on each line.   snapshot.py RUSTDOC-FOLDER

Rust's comes from rustdoc's pages, which unlike its JSON need no nightly compiler. Kotlin's and Swift's come
from their source, generated and written.
"""

import html
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent

RUST = re.compile(r'<(?:pre class="rust item-decl"|h[34] class="code-header")>(.*?)</(?:pre|h[34])>', re.S)
STRING = r'"(?:\\.|[^"\\\n])*"'
KOTLIN = re.compile(r"\b(class|interface|object|fun|val|constructor)\b|^[A-Z_]+[,;]")
SWIFT = re.compile(r"\b(public|open|case|func|extension)\b")
KOTLIN_FILES = [
    "bindings/out/kotlin/library/*.kt",
    "bindings/kotlin/**/*.kt",
    "android/board/src/main/**/*.kt",
]
SWIFT_VIEW = re.compile(r"\b(public|case)\b")
SWIFT_VIEW_FILES = ["ios/Library/AgehamaBoard/**/*.swift"]
# What is hidden, and what uniffi needs for itself.
PLUMBING = re.compile(
    r"\b_?([Ff]fi|[Uu]niffi)|\b(private|fileprivate|internal|protected)\b|RustBuffer|[Hh]andle"
    r"|Disposable\?|interface Disposable|override (val message|fun (destroy|close))|errorDescription"
)


def rust(folder: Path) -> Iterator[str]:
    """The crate's own index names the pages, since rustdoc never removes an old one."""
    for page in sorted(re.findall(r'<li><a href="([^"#]+\.html)"', (folder / "all.html").read_text())):
        yield f"\n{folder.name}/{page.removesuffix('.html')}"
        own, _, automatic = (folder / page).read_text().partition('id="synthetic-implementations"')
        for line in map(plain, RUST.findall(own)):
            # A trait's methods are the trait's business, and change with the standard library.
            if not line.startswith(("fn ", "unsafe fn ")):
                yield "    " + line
        if lost := re.findall(r"!<a[^>]*>(Send|Sync)</a>", automatic):
            yield "    not " + ", ".join(lost)


def plain(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>|ⓘ", "", markup, flags=re.S).replace("<div", " <div")
    return tidy(html.unescape(re.sub(r"<[^>]*>", "", markup)))


def tidy(text: str) -> str:
    return re.sub(r"(?<=\() |,? (?=\))| (?=,)", "", " ".join(text.replace("`", "").split()))


def statements(source: str) -> Iterator[tuple[str, str]]:
    """Each statement with what ends it: a brace, or a line's end outside parentheses."""
    source = re.sub(rf"({STRING})|/\*.*?\*/|//[^\n]*", lambda match: match[1] or "", source, flags=re.S)
    source = re.sub(r"\n\s*(?=\{)|(?<=\npublic )\n", " ", source)
    text, depth = "", 0
    for token in re.findall(STRING + r'|[(){}\n]|[^(){}\n"]+', source):
        depth += (token == "(") - (token == ")")
        if depth == 0 and token in "{}\n":
            yield tidy(text).removesuffix(" :"), token
            text = ""
        else:
            text += token


def declarations(file: Path, wanted: re.Pattern[str]) -> Iterator[str]:
    # For each open brace, whether it is the body of a type that is shown.
    scopes: list[bool] = []
    for text, end in statements(file.read_text()):
        is_shown = all(scopes) and bool(wanted.search(text)) and not PLUMBING.search(text)
        if is_shown and (end == "{" or text != "companion object"):
            yield "    " * len(scopes) + text
        if end == "{":
            scopes.append(is_shown and not re.search(r"\b(fun|func|init|constructor|var)\b", text))
        elif end == "}":
            scopes.pop()


def declared_in(patterns: list[str], wanted: re.Pattern[str]) -> Iterator[str]:
    for pattern in patterns:
        for file in sorted(ROOT.glob(pattern)):
            yield from declarations(file, wanted)


def main(rustdoc: Path) -> None:
    snapshots = {
        "agehama-core": rust(rustdoc / "agehama_core"),
        "agehama-nn": rust(rustdoc / "agehama_nn"),
        "kotlin": declared_in(KOTLIN_FILES, KOTLIN),
        "swift": chain(
            declared_in(["ios/Library/Agehama/*.swift"], SWIFT), declared_in(SWIFT_VIEW_FILES, SWIFT_VIEW)
        ),
    }
    for name, lines in snapshots.items():
        (HERE / f"{name}.txt").write_text("\n".join(lines).strip() + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
