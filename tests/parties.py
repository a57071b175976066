"""Parties of the size that links are budgeted for: five new, different characters, each with
20 trained abilities, two tricks of 80 characters, ten named items and no notes."""

# ruff: noqa: E501 (a character reads best with each trick on one line)
import random

from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ORIGINS, PACK_OF, SPECIALISATIONS

ENGLISH = [
    (
        "Hollis Brandt",
        "Scrap mechanic",
        "Percussive repair: A stalled engine runs for one more hour after a well-aimed kick at the block.",
        "Spare parts: Finds a usable bolt, belt or fuse in any wreck, given ten quiet minutes alone.",
        "Socket set, Welding mask, Jerrycan, Tow chain, Flare gun, Duct tape, Car jack, Canteen, Oily rag, Road atlas",
    ),
    (
        "Sister Agnes",
        "Preacher",
        "Last rites: Allies who hear her pray ignore their wound penalties until the scene is over.",
        "Hellfire voice: May stop a mob in its tracks for a round by winning a test of Intimidation.",
        "Worn bible, Rosary, Shotgun, Twelve shells, Candles, Wool blanket, Tin cup, Mule, Holy water, Reading glasses",
    ),
    (
        "Cricket",
        "Tunnel scout",
        "Cat eyes: Takes no penalty for dim light, and only half the usual one in complete darkness.",
        "Squeeze through: Fits any gap that the head fits, and leaves no trace of having been there.",
        "Headlamp, Climbing rope, Chalk, Crowbar, Gas mask, Slingshot, Dried rat, Knee pads, Compass, Whistle",
    ),
    (
        "Ezekiel Moss",
        "Bounty hunter",
        "Dead or alive: Once per fight, turns a killing shot into a heavy wound to the target's leg.",
        "Never forgets: Recognises any face from a wanted poster, even under a beard or a disguise.",
        "Lever rifle, Handcuffs, Lasso, Saddle, Bowie knife, Tobacco, Spyglass, Leather duster, Bedroll, Coffee pot",
    ),
    (
        "Doc Yamada",
        "Chemist",
        "Bathtub pharmacy: Brews one dose of any common medicine overnight from household rubbish.",
        "Iron stomach: Rerolls one die when resisting poison, spoiled food or contaminated water.",
        "Scalpel, Syringes, Morphine, Test tubes, Rubber gloves, Burner, Notebook, Geiger counter, Bandages, Derringer",
    ),
]
POLISH = [
    (
        "Zbyszek Rdza", "Monter",
        "Złota rączka: Zgaszony silnik pracuje jeszcze godzinę po celnym kopniaku w blok cylindrów.",
        "Części zamienne: W każdym wraku znajdzie śrubę, pasek albo bezpiecznik w dziesięć minut.",
        "Klucze nasadowe, Maska spawalnicza, Kanister, Łańcuch, Rakietnica, Taśma, Lewarek, Manierka, Szmata, Atlas drogowy",
    ),
    (
        "Siostra Agnieszka", "Kaznodzieja",
        "Ostatnia posługa: Sojusznicy słyszący modlitwę ignorują kary za rany aż do końca sceny.",
        "Głos z ambony: Zatrzymuje tłum na jedną turę, jeśli wygra przeciwstawny test Zastraszania.",
        "Stara Biblia, Różaniec, Strzelba, Naboje, Świece, Koc, Blaszany kubek, Muł, Woda święcona, Okulary",
    ),
    (
        "Świerszcz", "Szczur",
        "Kocie oczy: Nie ma kar za półmrok, a w zupełnej ciemności dostaje tylko połowę zwykłych.",
        "Jak piskorz: Przeciśnie się przez każdą szparę, w którą wejdzie głowa, i nie zostawi śladu.",
        "Czołówka, Lina, Kreda, Łom, Maska gazowa, Proca, Suszony szczur, Nakolanniki, Kompas, Gwizdek",
    ),
    (
        "Ezechiel Mech", "Łowca nagród",
        "Żywy lub martwy: Raz na walkę zamienia śmiertelny strzał w ciężką ranę nogi przeciwnika.",
        "Pamięć do twarzy: Rozpozna każdego z listu gończego, nawet z brodą albo w przebraniu.",
        "Karabin, Kajdanki, Lasso, Siodło, Nóż myśliwski, Tytoń, Luneta, Skórzany płaszcz, Śpiwór, Dzbanek",
    ),
    (
        "Doktor Jamada", "Chemik",
        "Apteka w wannie: Przez noc warzy ze śmieci jedną dawkę dowolnego pospolitego lekarstwa.",
        "Strusi żołądek: Przerzuca jedną kość, gdy opiera się truciźnie, zepsutej żywności lub wodzie.",
        "Skalpel, Strzykawki, Morfina, Probówki, Rękawice, Palnik, Notes, Licznik Geigera, Bandaże, Pistolet",
    ),
]  # fmt: skip
TRICK_LENGTH = 80


def party(people, seed=0):
    chance = random.Random(seed)

    def trick(text):
        assert len(text) >= TRICK_LENGTH + 2
        name, effect = text[: TRICK_LENGTH + 2].split(": ")
        return Trick(name, effect, ({chance.choice(list(PACK_OF)): chance.randint(2, 5)},))

    cards = tuple(
        Card(
            id="".join(chance.choices("abcdefghijklmnopqrstuvwxyz0123456789", k=6)),
            name=name,
            profession=profession,
            origin=chance.choice(list(ORIGINS)),
            specialisation=chance.choice(list(SPECIALISATIONS)),
            attributes=tuple(chance.randint(8, 16) for _ in range(5)),
            abilities={key: chance.randint(1, 5) for key in chance.sample(list(PACK_OF), 20)},
            tricks=(trick(first), trick(second)),
            gear=gear.replace(", ", "\n"),
            gambles=100,
        )
        for name, profession, first, second, gear in people
    )
    return Table(cards, tricks=tuple(trick for card in cards for trick in card.tricks))
