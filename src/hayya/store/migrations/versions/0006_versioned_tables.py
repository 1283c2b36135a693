"""Tables' JSON now has a version.

Rows are upgraded as they are read, so nothing changes here. The revision keeps older releases,
which cannot read the new JSON, from opening the database.
"""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
