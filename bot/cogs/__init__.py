"""Slash commands, buttons and listeners. Their names and descriptions are in the catalogues."""

from bot.cogs.act import ActCog
from bot.cogs.answers import AnswersCog
from bot.cogs.attack import AttackCog
from bot.cogs.bag import BagCog
from bot.cogs.base import Cog
from bot.cogs.builder import BuilderCog
from bot.cogs.campaign import CampaignCog
from bot.cogs.catalogue import CatalogueCog
from bot.cogs.chronicle import ChronicleCog
from bot.cogs.crit import CritCog
from bot.cogs.fight import FightCog
from bot.cogs.game_time import TimeCog
from bot.cogs.gm import GmCog
from bot.cogs.heal import HealCog
from bot.cogs.help import HelpCog
from bot.cogs.log import LogCog
from bot.cogs.macro import MacroCog
from bot.cogs.map import MapCog
from bot.cogs.npcs import NpcsCog
from bot.cogs.odds import OddsCog
from bot.cogs.posts import PostsCog
from bot.cogs.privacy import PrivacyCog
from bot.cogs.requests import RequestsCog
from bot.cogs.roll import RollCog
from bot.cogs.sheet import SheetCog
from bot.cogs.shop import ShopCog
from bot.cogs.story import StoryCog
from bot.cogs.table import TableCog
from bot.cogs.turn import TurnCog
from bot.cogs.verify import VerifyCog

COGS: tuple[type[Cog], ...] = (
    RollCog,
    AttackCog,
    CritCog,
    HealCog,
    ActCog,
    TurnCog,
    SheetCog,
    BuilderCog,
    BagCog,
    CatalogueCog,
    ShopCog,
    FightCog,
    MapCog,
    TimeCog,
    GmCog,
    NpcsCog,
    RequestsCog,
    CampaignCog,
    StoryCog,
    ChronicleCog,
    TableCog,
    MacroCog,
    LogCog,
    HelpCog,
    OddsCog,
    VerifyCog,
    PrivacyCog,
    PostsCog,
    AnswersCog,
)
