from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from trainer.accounts.guests import ensure_learner, find_learner
from trainer.practice.screen.training import forget_waiting_hand
from trainer.practice.standards.forms import PlanForm
from trainer.standards.plans import end_plan, plan_of, set_plan
from trainer.ui.posts import form_methods, posted


@form_methods
def plan(request: HttpRequest) -> HttpResponse:
    learner = find_learner(request)
    current = plan_of(learner)
    form = PlanForm(posted(request), learner, current)
    if form.is_valid():
        learner = ensure_learner(request)
        with transaction.atomic():
            set_plan(learner, form.cleaned_data["standard"], form.cleaned_data["date"])
            forget_waiting_hand(learner)
        return redirect("practice:home")
    chosen = (
        form["standard"].value() if form.is_bound else request.GET.get("standard") or form["standard"].value()
    )
    return render(request, "standards/plan.html", {"form": form, "plan": current, "chosen": str(chosen)})


@require_POST
def end(request: HttpRequest) -> HttpResponse:
    if learner := find_learner(request):
        with transaction.atomic():
            end_plan(learner)
            forget_waiting_hand(learner)
    messages.info(request, _("You have no plan, so Train deals your own games."))
    return redirect("practice:home")
