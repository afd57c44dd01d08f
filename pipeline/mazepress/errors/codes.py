"""The codes of problems that lie wholly in the blamed value.

Dropping that value always mends one, so each offers that remedy where its message has no better one.
"""

_UNREADABLE = {"bad-value", "bad-isbn", "not-ages", "out-of-range", "unknown-value", "unknown-key", "wrong-spine"}
_INCOMPLETE = {"expected-list", "expected-mapping", "missing-key", "needs-one-of", "needs-roster", "empty-roster"}
_OF_WORDS = {"word-length", "too-few-items", "unusable-items", "rude-word", "cannot-take-turns"}
_OF_FILES = {"missing-file", "file-too-large", "missing-lock", "avoids-itself", "unreadable-roster", "unusable-font"}
_OF_PICTURES = {"unknown-picture", "unreadable-picture", "blank-picture", "too-many-pixels", "pictures-too-large"}
_ON_PAPER = {"low-resolution", "wrong-proportions", "colours-too-alike"}
_OF_TEXT = {"unprintable-text", "missing-character", "text-does-not-fit"}

OF_ONE_VALUE = _UNREADABLE | _INCOMPLETE | _OF_WORDS | _OF_FILES | _OF_PICTURES | _ON_PAPER | _OF_TEXT
