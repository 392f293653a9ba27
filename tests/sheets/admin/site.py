"""Django's stock admin, as an app that we did not write. `cases.csv` is model-labelled.

To look at it, run this file: it prints its origin and serves until its input ends.
"""

import contextlib
import logging
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import yaml

ACCOUNTS = Path(__file__).with_name("accounts.yaml")
GROUPS = ["Auditors", "Editors", "Interns", "Support"]
# Username, first name, last name, whether active, group. None of them is staff.
USERS = [
    ("demo_alpha", "Alpha", "Sample", True, "Editors"),
    ("demo_bravo", "Bravo", "Sample", True, "Editors"),
    ("demo_charlie", "Charlie", "Example", True, "Support"),
    ("demo_dormant", "Dormant", "Example", False, "Support"),
    ("temp_account", "Temp", "Placeholder", True, "Interns"),
]
USERS_PASSWORD = "Birch-Compass-19"

urlpatterns = []


@contextlib.contextmanager
def running():
    """The origin of a fresh site. It has its own process, since Django's settings are global."""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-P", __file__, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as child,
    ):
        try:
            origin = child.stdout.readline().strip()
            if not origin:
                raise RuntimeError("The Django site did not start.")
            yield origin
        finally:
            child.kill()


def _configure(folder):
    import django
    from django.conf import settings

    contrib = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
    validators = ["MinimumLength", "CommonPassword", "NumericPassword"]
    settings.configure(
        SECRET_KEY="only-for-tests",
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        TIME_ZONE="UTC",
        USE_I18N=False,
        INSTALLED_APPS=[f"django.contrib.{name}" for name in contrib],
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": Path(folder, "site.sqlite3"),
                "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
            }
        },
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        AUTH_PASSWORD_VALIDATORS=[
            {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
            for name in validators
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                    ]
                },
            }
        ],
    )
    django.setup()


def _fill_database():
    from django.contrib.auth.models import Group, Permission, User
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    groups = {name: Group.objects.create(name=name) for name in GROUPS}

    def create(username, password, **fields):
        return User.objects.create_user(username, f"{username}@example.com", password, **fields)

    root, viewer = yaml.safe_load(ACCOUNTS.read_text(encoding="utf-8"))
    create(root["username"], root["password"], is_staff=True, is_superuser=True)
    create(viewer["username"], viewer["password"], is_staff=True).user_permissions.add(
        Permission.objects.get(codename="view_user")
    )
    for username, first, last, active, group in USERS:
        user = create(username, USERS_PASSWORD, first_name=first, last_name=last, is_active=active)
        user.groups.add(groups[group])


def _serve(folder):
    import waitress
    from django.contrib import admin
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.handlers.wsgi import WSGIHandler
    from django.urls import path

    _configure(folder)
    _fill_database()
    urlpatterns.append(path("admin/", admin.site.urls))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = waitress.create_server(StaticFilesHandler(WSGIHandler()), host="127.0.0.1", port=0)
    threading.Thread(target=server.run, daemon=True).start()
    print(f"http://127.0.0.1:{server.effective_port}", flush=True)
    # The input also ends when the parent dies, so no site is left behind.
    sys.stdin.read()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        _serve(scratch)
