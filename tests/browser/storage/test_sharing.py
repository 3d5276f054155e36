"""Heroes, invitations, backups and journals go from one device to another."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.helpers.backups import (
    RECEIVE,
    backed_up,
    download,
    link_shown,
    note,
    paste,
    playing,
    story,
)
from tests.browser.helpers.camera import Camera
from tests.browser.helpers.hero_sheet import edit_sheet
from tests.browser.helpers.player import TABLET, Player

MARKUP = '<img src=x onerror="throw 1"><b>نور</b> 🎲 &amp; [a](b)'


def as_gm(device):
    player = Player(device).open().tap("Tiny 2D6", "Create your own")
    player.fill("Campaign name", "The table").fill("World", "The Salt Marches")
    return player.tap("I am the GM")


def hero_link(player):
    link = link_shown(player.go("Sheet").tap("Share"))
    player.tap("Close")
    return link


def follow(player, link):
    assert link.startswith(f"{player.device.url}#s1.")
    return player.open(urlsplit(link).fragment)


def sheets(player):
    heroes = backed_up(player)[0]["campaign"]["heroes"]
    of_the_device = {"uid", "mark", "away"}
    return [{key: hero[key] for key in hero.keys() - of_the_device} for hero in heroes]


def test_a_hero_goes_to_the_gm_by_link_and_is_handed_back_with_no_signal(new_device, server):
    phone, tablet = new_device(), new_device(viewport=TABLET)
    server.stop()
    player, gm = Player(phone).open().quick_start(), as_gm(tablet)
    edit_sheet(player).fill("Name", "Ines").tap("Close")
    follow(gm, hero_link(player)).sees("A copy of Ines").tap("Add to the party")
    gm.sees("Run on another device")
    assert (sheets(gm), gm.page.url) == (sheets(player), tablet.url)

    edit_sheet(player).fill("Description and notes", "Limping").tap("Close")
    paste(gm, f"Here she is: {hero_link(player)} See you!")
    expect(gm.top.get_by_role("row")).to_have_text([re.compile("Here"), re.compile("Limping")])
    gm.tap("Update the sheet", "Close")
    assert sheets(gm) == sheets(player)

    link = link_shown(player.tap("Share", "Hand over instead").sees("Hand-over of Ines"))
    player.tap("Close").sees("Ines was handed over")
    expect(edit_sheet(player).named("Run on this device", "switch")).not_to_be_checked()
    edit_sheet(follow(gm, link).tap("Update the sheet"))
    expect(gm.named("Run on this device", "switch")).to_be_checked()


def test_the_gm_scans_a_hero_off_a_phones_screen_with_no_signal(new_device, server, tmp_path):
    camera = Camera(tmp_path / "camera.y4m")
    phone = new_device(device_scale_factor=2)
    server.stop()
    player = Player(phone).open().quick_start().go("Sheet").tap("Share")
    expect(player.named("QR code", "img")).to_be_in_viewport(ratio=1)
    camera.show_screen(player.page)

    gm = as_gm(new_device(viewport=TABLET, args=camera.flags, permissions=["camera"]))
    gm.tap("Scan a sheet", "Scan a QR code").sees("A copy of").tap("Add to the party")
    assert sheets(gm) == sheets(player.tap("Close"))


def test_an_invitation_takes_a_newcomer_from_a_first_visit_to_send_to_gm(new_device, server):
    gm = as_gm(new_device(viewport=TABLET))
    invitation = link_shown(gm.tap("Invite"))
    newcomer = follow(Player(new_device(installed=False)), invitation)
    newcomer.sees("The Salt Marches").sees("Before you leave")
    expect(newcomer.top.get_by_text("Ready offline", exact=True)).to_be_visible()
    server.stop()
    newcomer.tap("Make my hero").fill("Name", "Ines").add("Feats", "Climber").tap("Create hero")
    link = link_shown(newcomer.open().tap("Send to GM"))
    follow(gm, link).sees("Climber").tap("Add to the party")
    (campaign,) = backed_up(gm)
    assert [hero["name"] for hero in campaign["campaign"]["heroes"]] == ["Ines"]


def test_a_downloaded_backup_is_previewed_and_imported_from_its_file(new_device, server, tmp_path):
    old, new = new_device(), new_device()
    server.stop()
    player = playing(old)
    saved = download(player.tap("Menu", "Back up"))
    assert re.fullmatch(r"sixfold-backup-\d{4}-\d\d-\d\d\.json", saved.suggested_filename)
    file = tmp_path / "from the share sheet.txt"
    file.write_bytes(b"\xef\xbb\xbf" + saved.path().read_bytes().replace(b"\n", b"\r\n"))

    other = Player(new).open()
    expect(other.top.get_by_role("button")).to_contain_text([RECEIVE, "Tiny 2D6"])
    other.tap(RECEIVE).top.get_by_label("Choose a file").set_input_files(file)
    other.sees("4 journal entries")
    assert not [key for key in other.page.evaluate("Object.keys(localStorage)") if ":save:" in key]
    other.tap("Import").open()
    assert (story(other), backed_up(other)) == (story(player), backed_up(player.open()))


def test_a_cut_or_altered_link_says_so_and_changes_nothing(device):
    player = playing(device)
    link, before = hero_link(player), backed_up(player)
    follow(player, link[:-40]).sees("This link is cut short")
    altered = link[:-40] + link[-40:].swapcase()
    player.fill("Paste a link or a backup", altered).sees("cut or altered")
    player.fill("Paste a link or a backup", link).sees("already in this campaign")
    assert backed_up(player.tap("Close")) == before


def test_markup_stays_text_from_a_sheet_through_a_link_to_the_printed_journal(new_device):
    def is_text(player):
        player.sees(MARKUP)
        expect(player.page.locator("#app :is(img, b, a)")).to_have_count(0)
        return player

    player, other = Player(new_device()).open().quick_start(), Player(new_device())
    edit_sheet(player).fill("Name", MARKUP).fill("Description and notes", MARKUP)
    is_text(player.tap("Close"))
    is_text(follow(other, hero_link(player))).tap("Add to the party")
    is_text(note(other.go("Play"), MARKUP))
    exported = download(other.go("Journal").tap("Export or print")).path()
    assert not re.search(r"(?<!\\)[<\[]", exported.read_text(encoding="utf-8"))
    is_text(other.tap("Print the journal"))


def test_the_printed_journal_runs_over_as_many_pages_as_it_needs(device):
    player = playing(device)
    for number in range(3):
        note(player, f"Part {number}. " + "The road went on. " * 600)
    player.go("Journal").tap("Export or print", "Print the journal")
    player.page.emulate_media(media="print")
    shown = player.page.locator(".entry").filter(visible=True)
    expect(shown).to_have_count(7)
    expect(player.page.get_by_role("button").filter(visible=True)).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf())) >= 5
