import pytest

from tilesight.db.access import keys
from tilesight.errors import BadRequest, NotFound


def test_a_key_is_revoked_by_its_secret_which_no_refusal_repeats(database):
    with database.transaction() as connection:
        secret = keys.create(connection, "ann", "admin", by="test")
        with pytest.raises(NotFound) as mistyped:
            keys.revoke(connection, secret[:-1], by="test")
        with pytest.raises(BadRequest) as as_name:
            keys.create(connection, secret, "admin", by="test")
        assert secret[3:12] not in f"{mistyped.value} {as_name.value}"
        assert keys.revoke(connection, secret, by="test") == "ann"
        assert keys.holder(connection, secret) is None
