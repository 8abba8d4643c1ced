import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from madsite.runtime import data, environment
from madsite.runtime.keys import SECRET


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("", ""),
        (" http://192.168.1.20:8000/ ", "http://192.168.1.20:8000"),
        ("https://Example.org:443", "https://example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://käse.example", "https://xn--kse-qla.example"),
    ],
)
def test_an_address_is_read_as_browsers_write_it(monkeypatch, value, expected):
    monkeypatch.setenv("SETTING", value)
    assert environment.origin("SETTING") == expected


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (environment.origin, "example.org"),
        (environment.origin, "https://example.org/cards"),
        (environment.origin, "http://example.org:port"),
        (environment.origin, "http://example..org"),
        (environment.origin, "ftp://example.org"),
        (environment.mail_server, "mail://me:hunter2@example.org"),
        (environment.database, "mysql://me:hunter2@example.org/cards"),
        (environment.database, "sqlite:///cards.sqlite3"),
        (environment.database, "postgresql://me:hunter2@example.org"),
        (environment.database, "postgresql://me:hunter2#@example.org/cards"),
        (environment.database, "postgresql://me:hunter2/x@example.org/cards"),
        (environment.database, "postgresql://me:hunter2@example.org:port/cards"),
        (environment.redis_url, "example.org:6379"),
        (environment.redis_url, "redis://:hunter2@example.org/cards"),
        (environment.redis_url, "redis://:hunter2?@example.org"),
        (environment.redis_url, "redis://:hunter2@example.org:port"),
        (environment.flag, "maybe"),
        (environment.count, "-1"),
    ],
)
def test_a_bad_value_names_its_setting_and_no_password(monkeypatch, read, value):
    monkeypatch.setenv("SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="SETTING must be") as error:
        read("SETTING")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("smtp://me%40home:p%2Fw@mail.example.org", ("mail.example.org", 587, "me@home", "p/w", False, True)),
        ("smtps://mail.example.org", ("mail.example.org", 465, "", "", True, False)),
        ("smtp://localhost:25", ("localhost", 25, "", "", False, False)),
    ],
)
def test_a_mail_server(monkeypatch, value, expected):
    monkeypatch.setenv("SETTING", value)
    found = environment.mail_server("SETTING")
    keys = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_SSL", "USE_TLS")
    assert tuple(found[f"EMAIL_{key}"] for key in keys) == expected


def test_each_data_folder_has_its_own_key(tmp_path):
    assert SECRET.read(tmp_path / "a") == SECRET.read(tmp_path / "a") != SECRET.read(tmp_path / "b")


def test_a_file_in_place_of_the_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ImproperlyConfigured, match="MADSITE_DATA_DIR"):
        data.ensure_folder(tmp_path / "file")


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out
