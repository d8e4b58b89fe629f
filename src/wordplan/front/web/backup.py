"""Everything of the player's, as one file."""

from wordplan.alphabear.session.backup import MAX_BACKUP, Restored, backup_of, restore_backup
from wordplan.core.routing import Call, Reply, route


@route("GET", "/backup")
def back_up(call: Call) -> Reply:
    """The games, bears, words and lessons. The key `damaged` names what cannot be restored."""
    return Reply(200, backup_of(call.store), "wordplan-backup.json")


@route("POST", "/backup", max_bytes=MAX_BACKUP)
def restore(call: Call, upload: bytes) -> Restored:
    """Add what a backup holds. Nothing that is here is lost, and whatever is intact is taken."""
    return restore_backup(upload, call.store)
