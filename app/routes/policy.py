"""The data policy: published for everyone to read, and edited by admins."""

from datetime import datetime

from fastapi import APIRouter, Request, Response

from app.web.access import PUBLIC, AsAdmin, Posted, TheSchool
from app.web.form import Form
from app.web.rendering import back_to, redirect, render
from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.consent.history import NOTICE
from privacy.consent.policy import LONGEST_DAYS, Basis, DataKind, Terms
from privacy.errors import Refused

router = APIRouter()


class _Unconfirmed(Refused):
    def __init__(self, notices: dict[DataKind, datetime], shorter: dict[DataKind, int]) -> None:
        cause = "needs a notice to families" if notices else "deletes data"
        super().__init__(f"Nothing is published yet. This version {cause}, so please confirm it.")
        self.notices, self.shorter = notices, shorter


@router.get("/privacy", dependencies=[PUBLIC])
def privacy_notice(request: Request, school: TheSchool) -> Response:
    return render(request, "family/privacy.html", policy=school.policy(), under_notice=school.under_notice())


@router.get("/admin/policy")
def policy_page(request: Request, records: AsAdmin) -> Response:
    refusal = getattr(request.state, "refusal", None)
    return render(
        request,
        "admin/policy.html",
        versions=records.administration.policies(),
        under_notice=request.app.state.school.under_notice(),
        notice_days=NOTICE.days,
        longest_days=LONGEST_DAYS,
        to_confirm=refusal.notices if isinstance(refusal, _Unconfirmed) else {},
        shorter=refusal.shorter if isinstance(refusal, _Unconfirmed) else {},
    )


@router.get("/admin/policy/assessment")
def impact_assessment(request: Request, records: AsAdmin, school: TheSchool) -> Response:
    return render(
        request,
        "admin/assessment.html",
        facts=records.assessment.facts(),
        policy=school.policy(),
        under_notice=school.under_notice(),
        now=utc_now(),
    )


@router.post("/admin/policy")
@back_to(policy_page)
def publish(request: Request, records: AsAdmin, form: Posted) -> Response:
    terms = {kind: _terms(form, kind) for kind in DataKind}
    notices = records.administration.notices_needed(terms)
    # The page asks for this check, so a program that posts the form as it was released is not stopped.
    today = request.app.state.school.policy().terms if form.ticked("check_days") else terms
    shorter = {
        kind: new.keep_days for kind, new in terms.items() if 0 < new.keep_days < today[kind].keep_days
    }
    agreed = all(f"{kind.value}:{days}" in form.all("shorter") for kind, days in shorter.items())
    if not agreed or notices.keys() - form.choices("confirmed", DataKind):
        raise _Unconfirmed(notices, shorter)
    policy = records.administration.publish_policy(terms, form["note"], form.number("based_on"))
    state = "published" if request.app.state.school.under_notice() else "now in force"
    return redirect("/admin/policy", f"Version {policy.version} is {state}.")


def _terms(form: Form, kind: DataKind) -> Terms:
    return Terms(
        collected=form.ticked(f"{kind.value}-collected") or not kind.optional,
        basis=form.choice(f"{kind.value}-basis", Basis),
        consent_from=form.choices(f"{kind.value}-consent", Role),
        visible_to=form.choices(f"{kind.value}-visible", Role),
        keep_days=form.number(f"{kind.value}-days") if kind.stored else 0,
    )
