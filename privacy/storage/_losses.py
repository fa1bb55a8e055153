"""The open reports that restoring a backup would lose. They are told by kind and time, and name nobody."""

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from privacy.storage.schema import report_messages, reports

_WITH_MESSAGES = (
    select(reports, func.count(report_messages.c.id).label("messages"))
    .outerjoin(report_messages, report_messages.c.report_id == reports.c.id)
    .group_by(reports.c.id)
    .order_by(reports.c.opened_at)
)


def reports_lost(present: Connection, backup: Connection) -> list[str]:
    kept = {row.id: row.messages for row in backup.execute(_WITH_MESSAGES)}
    return [
        f"{'The later messages of the' if row.id in kept else 'The'} open{' urgent' if row.urgent else ''} "
        f"report of {row.concern} from {row.opened_at:%Y-%m-%d %H:%M} UTC"
        for row in present.execute(_WITH_MESSAGES.where(reports.c.status == "open"))
        if row.messages > kept.get(row.id, -1)
    ]
