import pytest

from stratir import ir


@pytest.fixture
def context():
    """A current context that accepts any op, and a current location."""
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context
