"""The turning points that come about by an edit, which otherwise leaves nothing in the story."""

from sixfold.campaign.campaign import AnyCampaign
from sixfold.journal.change import Change


def news_of_heroes(before: AnyCampaign, after: AnyCampaign) -> list[Change]:
    """Return a change for each hero who has died, or has joined a story that is under way."""
    was_dead = {hero.id: hero.dead for hero in before.heroes}
    news = []
    for hero in after.heroes:
        if hero.id not in was_dead:
            if before.scene:
                news.append(Change(kind="state", id=hero.id, who=str(hero), what="joined"))
        elif hero.dead and not was_dead[hero.id]:
            news.append(Change(kind="state", id=hero.id, who=str(hero), what="dead"))
    return news
