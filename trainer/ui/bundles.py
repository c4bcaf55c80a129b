"""Style sheets and scripts that always go together are served as one file.

A browser asks for six files at a time, and on a slow network each further six cost a round trip.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

# The parts of each, in order, from its own folder of static/.
BUNDLES = {
    "css/every-page.css": ("base", "layout", "controls", "components", "cards"),
    "css/felt.css": ("table", "pit", "explanations"),
    "css/question-screen.css": ("play", "answering", "pushes", "spots", "layers"),
    "js/every-page.js": ("old-browsers", "site", "send-once"),
    "js/question-screen.js": ("play", "answering", "pushes", "spots"),
    # In place of the felt's and the question screen's, for a drill in which no chips are dealt.
    "css/bare-felt.css": ("table", "explanations"),
    "css/cards-alone.css": ("play", "answering"),
    "js/cards-alone.js": ("play", "answering"),
}
# Comments that begin a line, and indents: a fifth of the bytes, even compressed.
# So a string in a bundled file must not run over lines.
_UNREAD = re.compile(r"^(?:\s*/\*(?s:.*?)\*/|\s*//.*)*\s*", re.MULTILINE)


def joined(bundle: str) -> str:
    path = settings.ASSETS_DIR / "static" / bundle
    parts = [path.with_stem(part).read_text(encoding="utf-8") for part in BUNDLES[bundle]]
    return _UNREAD.sub("", "\n".join(parts))


class BundleFinder(BaseFinder):
    """Finders deal in files, so it writes each bundle as it is asked for."""

    def __init__(self) -> None:
        self.storage = FileSystemStorage(settings.DATA_DIR / "bundles")

    def find(self, path: str, find_all: bool = False, **_: Any) -> Any:
        if path not in BUNDLES:
            return []
        return [self._written(path)] if find_all else self._written(path)

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        for bundle in BUNDLES:
            self._written(bundle)
            yield bundle, self.storage

    def _written(self, bundle: str) -> str:
        file, content = Path(self.storage.path(bundle)), joined(bundle).encode()
        if not (file.exists() and file.read_bytes() == content):
            file.parent.mkdir(parents=True, exist_ok=True)
            # Another thread may be serving it.
            with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                draft.write(content)
            Path(draft.name).replace(file)
        return str(file)
