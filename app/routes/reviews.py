"""The teachers' queue of conversations in which the tutor failed."""

from fastapi import APIRouter, Request, Response

from app.web.access import AsStaff, Posted
from app.web.rendering import back_to, redirect, render
from audit.review.queue import review
from privacy.records.reviews import RECENT, Label

router = APIRouter(prefix="/review")


@router.get("")
def queue(request: Request, records: AsStaff) -> Response:
    reviewed = review(records.reviews.recent())
    waiting = [each for each in reviewed if each.misfits and not each.sitting.label]
    others = [each for each in reviewed if not each.misfits or each.sitting.label]
    return render(request, "staff/queue.html", waiting=waiting, others=others, days=RECENT.days)


@router.get("/{conversation_id}")
def conversation(request: Request, records: AsStaff, conversation_id: str) -> Response:
    (reviewed,) = review([records.reviews.one(conversation_id)])
    return render(request, "staff/review.html", reviewed=reviewed)


@router.post("/{conversation_id}")
@back_to(conversation)
def label(request: Request, records: AsStaff, conversation_id: str, form: Posted) -> Response:
    sitting = records.reviews.one(conversation_id)
    records.reviews.label(sitting.id, form.choice("label", Label))
    return redirect("/review", "Your label is saved.")
