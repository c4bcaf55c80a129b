"""Settings. docs/running.md describes every environment variable that is read here."""

import os
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import environ
import platformdirs

from trainer.ops import environment

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder(
    os.environ.get("POKER_TRAINER_DATA_DIR") or platformdirs.user_data_dir("poker-trainer", appauthor=False)
)

SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = env.bool("POKER_TRAINER_DEBUG", default=False)
WORKERS = environment.whole_number("POKER_TRAINER_WORKERS", min(os.cpu_count() or 1, 4))

# Where the server is, and who may reach it. The command line sets the first two.
LISTEN_HOST: str = os.environ.get("POKER_TRAINER_LISTEN_HOST", "127.0.0.1")
LISTEN_PORT = environment.whole_number("POKER_TRAINER_LISTEN_PORT", 8000)
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies("127.0.0.1,::1" if PUBLIC_URL else "")
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", LISTEN_HOST]

if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
elif not ip_address(LISTEN_HOST).is_loopback:
    # A classroom may know this machine by any name. Links in mail never use the Host header.
    ALLOWED_HOSTS = ["*"]
    # Browsers refuse this header over plain http, with an error in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "poker_rules",
    "trainer.ui",
    "trainer.repeats",
    "trainer.accounts",
    "trainer.house",
    "trainer.standards",
    "trainer.practice",
    "trainer.progress",
    "trainer.learn",
    "trainer.quizzes",
    "trainer.classes",
    "trainer.classes.courses",
    "trainer.classes.live",
    "trainer.ops",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "trainer.ops.health.answer_health_checks",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    # Before anything that can refuse a request, so that the refusal is in the reader's language.
    "django.middleware.locale.LocaleMiddleware",
    "trainer.ops.guards.no_store",
    "django.middleware.gzip.GZipMiddleware",
    "trainer.ops.guards.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "trainer.ops.guards.NullCharacters",
    "trainer.ops.health.require_database_file",
    "trainer.repeats.middleware.ActOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "trainer.ops.sizes.refuse_large_requests",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "trainer.accounts.expiry.sign_in_again",
    "trainer.accounts.guests.visitor_cookie",
    "trainer.ui.time_zone.local_time_zone",
    "trainer.classes.assignments.closed_book.ClosedBook",
]

ROOT_URLCONF = "trainer.urls"
WSGI_APPLICATION = "trainer.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["trainer.ui.language"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "trainer.ui.display.display",
            ],
        },
    },
]

FORM_RENDERER = "trainer.ui.forms.Renderer"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["trainer.accounts.sessions.Backend"]
LOGIN_URL = "/accounts/login/"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
CSRF_FAILURE_VIEW = "trainer.ops.errors.csrf_failure"
PASSWORD_HASHERS = ["trainer.accounts.hashers.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
GUEST_DAYS = environment.whole_number("POKER_TRAINER_GUEST_DAYS", 180)
CONTACT = os.environ.get("POKER_TRAINER_CONTACT", "")

EMAIL_URL = environment.email_url()
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("POKER_TRAINER_EMAIL_FROM", "poker-trainer@localhost")
if EMAIL_URL:
    vars().update(env.email_url_config(EMAIL_URL))

# What anyone may send.
MAX_FORM_BYTES = 128 * 1024
MAX_FORM_FIELDS = 1000
# What an instructor may send to a page that takes files or long lists. It is above any one form's
# own limit, so that a file a little too large gets that form's message.
MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024
# The admin's page that confirms an action on every row has a field for each.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50_000

USE_I18N = True
LANGUAGE_CODE = "en"
# Each is named in itself, for someone who cannot read the page that offers it.
LANGUAGES = [("en", "English"), ("ru", "Русский")]
# One catalogue for everything: the apps, the templates, the drills and poker_rules.
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "trainer.ui.bundles.BundleFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "dated"},
        "file": {
            "class": "logging.handlers.RotatingFileHandler",
            "filename": DATA_DIR / "errors.log",
            "maxBytes": 5_000_000,
            "backupCount": 1,
            "encoding": "utf-8",
            "delay": True,
            "level": "ERROR",
            "formatter": "dated",
        },
    },
    "root": {"handlers": ["console", "file"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"}},
}
