"""A tournament over HTTP."""


class Event:
    def __init__(self, organiser, **body):
        body = {"name": "Cup", "game": "chkobba", "format": "swiss", **body}
        self.organiser = organiser
        self.id = organiser.http.post("/api/tournaments", json=body).raise_for_status().json()["id"]
        self.path = f"/api/tournaments/{self.id}"

    def ask(self, action, guest=None, **body):
        return (guest or self.organiser).http.post(f"{self.path}/{action}", json=body)

    def do(self, action, guest=None, **body):
        answer = self.ask(action, guest, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def look(self, guest=None):
        return (guest or self.organiser).http.get(self.path).raise_for_status().json()

    def acts(self):
        return [each["act"] for each in self.organiser.http.get(f"{self.path}/log").json()["log"]]

    def enter(self, guests):
        """Each joins alone. Returns them by entrant."""
        return {
            self.do("join", guest, entropy=f"from {n}")["me"]["entrant"]: guest
            for n, guest in enumerate(guests)
        }

    def pair(self, **body):
        return self.do("rounds", **body)["rounds"][-1]["matches"]

    def match(self, match):
        return next(
            m for each in self.look()["rounds"] for m in each["matches"] if m["id"] == match["id"]
        )


def sit_down(match, by_entrant):
    """The table, and its two players by seat."""
    table, guests = {"id": match["table"]}, [by_entrant[each] for each in match["entrants"]]
    return [guest.do(table, "join", entropy="own") for guest in guests][-1], guests


def play_out(table, guests, pick=0):
    while table["status"] != "finished":
        mover = guests[table["to_move"]]
        table = mover.do(
            table, "moves", seq=table["seq"], move=mover.look(table)["legal_moves"][pick]
        )
    return table
