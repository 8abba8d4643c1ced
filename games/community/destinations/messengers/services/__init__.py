"""Each messenger's address, request and answers."""

from games.community.destinations.messengers.services.base import Messenger
from games.community.destinations.messengers.services.discord import Discord
from games.community.destinations.messengers.services.matrix import Matrix
from games.community.destinations.messengers.services.ntfy import Ntfy
from games.community.destinations.messengers.services.slack import Slack
from games.community.destinations.messengers.services.telegram import Telegram
from games.community.notices.models import Service

MESSENGERS: dict[str, Messenger] = {
    Service.DISCORD.value: Discord(),
    Service.SLACK.value: Slack(),
    Service.TELEGRAM.value: Telegram(),
    Service.MATRIX.value: Matrix(),
    Service.NTFY.value: Ntfy(),
}
