"""Which scene each route is."""

from game.engine.scene import Scene
from game.kiosk.scenes.staff import StaffScene
from game.play import routes as to
from game.play.routes import Screen
from game.play.screens import screens_of
from game.play.services import Services
from game.scenes.ask import AskScene
from game.scenes.grown_ups import GrownUpsScene
from game.scenes.guide import GuideScene
from game.scenes.guide_page import GuidePageScene
from game.scenes.journal.care import CareScene
from game.scenes.journal.pages import StickersScene
from game.scenes.journal.who import WhoScene
from game.scenes.lock import LockScene
from game.scenes.menu import MenuScene
from game.scenes.oops import OopsScene
from game.scenes.printer import PrinterScene
from game.scenes.results import ResultsScene
from game.scenes.review import ReviewScene
from game.scenes.rules import RulesScene
from game.scenes.seat import SeatScene
from game.scenes.settings import SettingsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.unfinished import UnfinishedScene
from game.studio.deck_list import DecksScene
from game.studio.new_deck import deck_scene


def scene_for(services: Services, route: object) -> Scene:
    match route:
        case to.Setup(game, deck):
            return SetupScene(services, services.games[game], deck)
        case to.Unfinished(game):
            return UnfinishedScene(services, services.games[game])
        case to.EditSeat():
            return SeatScene(services, route)
        case to.Play(session):
            return screens_of(services, session).table()
        case to.Menu(session):
            return MenuScene(services, session)
        case to.Results(session):
            return ResultsScene(services, session)
        case to.Review(session):
            return ReviewScene(services, session)
        case to.Ask():
            return AskScene(route)
        case to.ReadRules(game):
            return RulesScene(services.games[game].rulebook)
        case to.GuidePage(animal):
            return GuidePageScene(animal)
        case to.DeckPage(sources):
            return deck_scene(services, sources)
        case to.Print(own):
            return PrinterScene(services, own)
        case to.Who(name):
            return WhoScene(services, services.games[name].trail if name else None)
        case to.Book(seat):
            return StickersScene(services, seat)
        case to.BookCare(avatar):
            return CareScene(services, avatar)
        case to.Locked(beyond):
            return LockScene(services, beyond) if services.offer.lock else scene_for(services, beyond)
        case Screen.GROWN_UPS:
            return GrownUpsScene()
        case Screen.GUIDE:
            return GuideScene()
        case Screen.SETTINGS:
            return SettingsScene(services)
        case Screen.DECKS:
            return DecksScene(services)
        case Screen.MUSEUM:
            return StaffScene(services)
        case Screen.OOPS:
            return OopsScene(services)
    raise LookupError(f"no scene for {route!r}")
