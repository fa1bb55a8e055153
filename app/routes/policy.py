"""The data policy: published for everyone to read, and edited by admins."""

from fastapi import APIRouter, Request, Response

from app.access import PUBLIC, AsAdmin, Posted, TheSchool
from app.form import Form
from app.rendering import back_to, redirect, render
from privacy.policy import Basis, Kind, Terms
from privacy.viewer import Role

router = APIRouter()


@router.get("/privacy", dependencies=[PUBLIC])
def privacy_notice(request: Request, school: TheSchool) -> Response:
    return render(request, "family/privacy.html", policy=school.policy())


@router.get("/admin/policy")
def policy_page(request: Request, records: AsAdmin) -> Response:
    return render(request, "admin/policy.html", versions=records.administration.policies())


@router.post("/admin/policy")
@back_to(policy_page)
def publish(request: Request, records: AsAdmin, form: Posted) -> Response:
    terms = {kind: _terms(form, kind) for kind in Kind}
    policy = records.administration.publish_policy(terms, form["note"], form.number("based_on"))
    return redirect("/admin/policy", f"Version {policy.version} is now in force.")


def _terms(form: Form, kind: Kind) -> Terms:
    return Terms(
        collected=form.ticked(f"{kind.value}-collected") or not kind.optional,
        basis=form.choice(f"{kind.value}-basis", Basis),
        consent_from=form.choices(f"{kind.value}-consent", Role),
        visible_to=form.choices(f"{kind.value}-visible", Role),
        keep_days=form.number(f"{kind.value}-days") if kind.stored else 0,
    )
