from django.apps.registry import Apps
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def extend(permission: tuple[str, str], apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give a new permission to whoever may remove messages. A new site has nobody yet."""
    using = schema_editor.connection.alias
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    old = permissions.filter(content_type__app_label="chat", codename="remove_message").first()
    if not old:
        return
    kinds = apps.get_model("contenttypes", "ContentType").objects.using(using)
    kind, _created = kinds.get_or_create(app_label="moderation", model="report")
    new, _created = permissions.get_or_create(
        content_type=kind, codename=permission[0], defaults={"name": permission[1]}
    )
    new.group_set.add(*old.group_set.all())
    new.user_set.add(*old.user_set.all())
