"""Brings the Chinese translation in line with the source; with --check, only says where it is not.

lupdate finds the phrases. They are then put in one context, so that each is translated once. A phrase with two
meanings names its sense in the second argument of tr(), and is then translated once for each.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
TRANSLATION = ROOT / "resources/translations/espalier_zh_CN.ts"
LUPDATE = "/usr/lib/qt6/bin/lupdate"


Phrase = tuple[str, str]  # The English words, and their sense if they have several.


def messages_in(path: Path) -> dict[Phrase, str]:
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
    }


def phrases_of_examples() -> list[Phrase]:
    examples = json.loads((ROOT / "resources/blueprints/examples.json").read_text(encoding="utf-8"))["examples"]
    return [(example[key], "") for example in examples for key in ("title", "summary")]


def phrases_in_source() -> list[Phrase]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        subprocess.run([LUPDATE, "app", "core", "ui", "-ts", str(found)], cwd=ROOT, check=True, capture_output=True)
        return sorted({*messages_in(found), *phrases_of_examples()})


def write(messages: dict[Phrase, str]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", '<TS version="2.1" language="zh_CN">']
    lines.append("<context><name>espalier</name>")
    for (phrase, sense), words in messages.items():
        comment = f"<comment>{escape(sense)}</comment>" if sense else ""
        state = "" if words else ' type="unfinished"'
        lines.append(f"<message><source>{escape(phrase)}</source>{comment}<translation{state}>{escape(words)}</translation></message>")
    TRANSLATION.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def main(only_check: bool) -> int:
    known = messages_in(TRANSLATION)
    messages = {phrase: known.get(phrase, "") for phrase in phrases_in_source()}
    if not only_check:
        write(messages)
    faults = [f"No longer used: {phrase!r}" for phrase in known if only_check and phrase not in messages]
    for phrase, words in messages.items():
        if not words:
            faults.append(f"Not translated: {phrase!r}")
        elif set(re.findall(r"%\d", phrase[0])) != set(re.findall(r"%\d", words)):
            faults.append(f"Placeholders differ: {phrase!r}")
    print(*faults, f"translations: {len(messages)} phrases, {len(faults)} faults", sep="\n")
    return 1 if faults and only_check else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
