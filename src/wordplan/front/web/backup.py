"""The routes that make and restore a backup."""

from wordplan.core.backup import MAX_BACKUP, Restored, backup_of, restore_backup
from wordplan.core.routing import Call, Reply, route


@route("GET", "/backup")
def back_up(call: Call) -> Reply:
    """Give all that the player keeps as one file. Its key `damaged` names what is not intact."""
    return Reply(200, backup_of(call.store), "wordplan-backup.json")


@route("POST", "/backup", max_bytes=MAX_BACKUP)
def restore(call: Call, upload: bytes) -> Restored:
    """Add whatever is intact in a backup. Nothing here is lost: a damaged file is set aside."""
    return restore_backup(upload, call.store)
