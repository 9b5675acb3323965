"""What is timed: each line of each script, in order, with the names from helpers.py.

A value is named after its class, which is how coverage.py knows whose method is called.
"""

import domino_widgets as dw

IN_EACH_GAME = {
    "engine": """
dw.deal(game, players, seed=seed)
dw.Match(middle)
match = dw.Match.from_record(match.record)
dw.sample(seen, seed=seed)
dw.bot("expert", seed=seed)(seen)
dw.analyse(seen, seed=seed)
dw.simulate(game, ["sensible"] * players, matches=players, seed=seed, progress=False)
shown(dw.diagram(match.round))
shown(dw.rules_card(game, players))
""",
    "board": """
shown(board := dw.Board(game, players, seed=seed, save="board.json"))
board.on_move(lambda seat, move: None)
play_until(board, goes_on)  # set-up
click(board, "hint")
click(board, "preview", move=a_move(board.match.round))
click(board, "move", move=a_move(board.match.round))
click(board, "undo")
board.play(a_move(board.match.round))
board.undo()
click(board, "level")
board.opponents = "hard"  # set-up
click(board, "move", move=a_move(board.match.round))  # against hard bots
board.opponents = "sensible"  # set-up
play_until(board, lambda played: played.is_over and not board.match.is_over)  # set-up
over = board.match  # set-up
click(board, "review")
click(board, "earlier"); click(board, "later"); click(board, "key-move")
click(board, "show-me")
click(board, "play-on")
board.match = over
click(board, "end-review")
board.puzzles()
click(board, "next-round")
board.match = over  # set-up
board.next_round()
board = dw.Board(game, players, seed=seed, save="board.json")  # resumed
click(board, "new-game")
board.new_game()
board.save_html("board.html")
""",
    "lesson": """
shown(lesson := dw.Lesson(game, seed=seed, save="lesson.json"))
click(lesson, "go", to=len(lesson.steps) + 1)
click(lesson, "play-game")
click(lesson, "go", to=1)
click(lesson, "start-again")
lesson.start_again()
""",
    "quiz": """
shown(quiz := dw.Quiz(game, count=count, seed=seed, save="quiz.json"))
click(quiz, "reveal")
click(quiz, "go", to=2)
quiz.submit(quiz.questions[1].solving_path[0])
click(quiz, "answer", answer=str(quiz.questions[2].solving_path[0]), number=3)
click(quiz, "practise-missed")
click(quiz, "back-to-quiz")
quiz.start_again()
quiz.export("quiz.xml", "moodle")
quiz.save_html("quiz.html")
dw.question(f"{game}/tactic", seed=seed)
shown(quiz := dw.Quiz(game, count=count, seed=seed, hand_in=True, mode="test", save="test.json"))
click(quiz, "name", name="Ana")
quiz.hand_in("ana.json")
""",
    "practice": """
shown(practice := dw.Practice(game, seed=seed, save="practice.json"))
practice.submit(practice.question.solving_path[0])
practice.next()
click(practice, "reveal")
click(practice, "next")
click(practice, "progress")
click(practice, "practise")
""",
    "replay": """
shown(replay := dw.Replay(match))
click(replay, "go", place=len(match.rounds[0].history))
replay.move = len(replay.moves)
replay.save_html("replay.html")
""",
    "editor": """
shown(editor := dw.Editor(game, players))
click(editor, "put", tiles="1-2", place="hand 0")
click(editor, "fill")
click(editor, "undo"); click(editor, "redo")
click(editor, "analyse")
click(editor, "record")
click(editor, "edit")
click(editor, "play")
""",
    "marking": """
hand_ins(game, count, seed)  # set-up
shown(gradebook := dw.gradebook("in", "quiz.toml", roster="canvas.csv"))
gradebook.to_csv("marks.csv")
gradebook.to_xlsx("marks.xlsx")
gradebook.to_lms("upload.csv", "Week 1")
gradebook.next_quiz("next.toml")
dw.Quiz.load("quiz.toml")
""",
    "room": """
shown(room := dw.Room(dw.Quiz(game, count=3, seed=seed), save="room"))
pupils = [dw.join(room.address, f"Pupil {n}") for n in range(count - 1)]  # set-up
pupil = dw.join(room.address, "Ana")
pupil.submit("1")
pupil.hand_in()
room.collect()
room.gradebook()
room.ask(dw.Question("Six and six?", 12))
room.reveal()
room.tables(game, players, seed=seed)
for each in (*pupils, pupil): each.close()  # set-up
room.close()
""",
}

ONCE = {
    "start": """
python("import anywidget")
python("import domino_widgets as dw; dw.deal('draw')")
python("import domino_widgets as dw; dw.Board('draw')._repr_mimebundle_()")
python("import domino_widgets as dw; dw.Lesson('draw')._repr_mimebundle_()")
python("import domino_widgets as dw; dw.Quiz('draw')._repr_mimebundle_()")
python("import domino_widgets as dw; dw.learn()._repr_mimebundle_()")
command("--version")
command("lab lessons --copy-only")
command("room draw --save room --no-browser", serves=True)
Path("game").mkdir()  # set-up
command("translate fr game")
""",
    "values": """
dw.games(), dw.topics(), dw.exercises(), dw.tiles(12)
dw.Tile("2-5"), dw.Tile.parse("2-5"), dw.Move("draw"), dw.Move.parse("2-5 left")
hand = dw.Hand("2-5"); hand.append("1-1"); hand.extend("0-0"); hand.insert(0, "3-3")
hand.count("1-1"); hand.index("1-1"); hand.remove("1-1")
short = dw.position("draw", line="5-4", hands=["2-5 4-4 0-0", "1-2 6-6"])
match = dw.Match(short); match.after("2-5")
match = dw.Match(dw.position("draw", line="5-4", hands=["", "6-6"])); match.next_round()
note = dw.Note("A set has $7 + 21$ tiles."); note.in_language("es"); note.check("")
question = dw.Question("Six and six?", 12); question.check(12); question.in_language("es")
puzzle = dw.Puzzle(short, "Shed a double.", accept="4-4"); puzzle.check("2-5")
puzzle.in_language("es")
from domino_widgets.gamekit.line import LineGame, LineRules  # set-up
dw.register(LineGame(type("Own", (LineRules,), {"name": "own", "title": "Own"})))
dw.tournament("draw", ["heaviest", "random", "sensible"], rounds=50, seed=seed, progress=False)
""",
    "exercises": "\n".join(
        f"exercise = dw.Exercise({name!r}); shown(exercise.check(wrong({name!r})))"
        for name in dw.exercises()
    ),
    "other-clicks": """
puzzle = dw.Puzzle(middle, "Move.", accept=a_move(middle), hints=["Look."])  # set-up
question = dw.Question("Six and six?", 12, hints=["Add."])  # set-up
lesson = dw.Lesson([puzzle, question])  # set-up
click(lesson, "move", move=a_move(middle)); click(lesson, "restart")
lesson.submit(11, 2); click(lesson, "hint"); click(lesson, "solution")
lesson.save_html("lesson.html"); lesson.save_module("lesson.mjs"); lesson.embed()
lesson.export("lesson.zip")
quiz = dw.Quiz([question], hand_in=True, name="Ana")  # set-up
click(quiz, "begin"); click(quiz, "edit-name"); click(quiz, "rename", name="Eva")
click(quiz, "hand-in"); click(quiz, "sign-out"); click(quiz, "name", name="Luis")
click(quiz, "begin"); click(quiz, "hand-in"); click(quiz, "clear")
quiz.name = "Mo"; quiz.correct_name("Mohamed"); quiz.hand_in("mo.json"); quiz.clear()
quiz.save_module("quiz.mjs"); quiz.embed()
practice = dw.Practice("draw/blocked-score", hand_in=True, name="Ana")  # set-up
click(practice, "begin"); click(practice, "hint"); click(practice, "answer", answer="999")
click(practice, "solution"); click(practice, "hand-in")
practice.correct_name("Eva"); practice.hand_in("eva.json"); practice.clear()
practice = dw.Practice("draw/new-end", seed=seed)  # set-up
practice.save_html("practice.html"); practice.save_module("practice.mjs"); practice.embed()
replay = dw.Replay(match, guess=[1])  # set-up
click(replay, "move", move=str(match.round.history[0].move))
replay.save_module("replay.mjs"); replay.embed()
board = dw.Board(middle, seats=["Ana", "Luis"])  # set-up
click(board, "uncover"); board.new_game(); click(board, "back-to-start")
board.save_module("board.mjs"); board.embed()
board.seats = [lambda seen: 1 / 0] * 2; board.match = dw.Match(middle)  # set-up
click(board, "retry"); click(board, "stand-in")
editor = dw.Editor(dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2 6-6"]))  # set-up
click(editor, "record"); click(editor, "preview", move="4-4"); click(editor, "move", move="4-4")
click(editor, "another"); click(editor, "undo"); click(editor, "edit")
click(editor, "turn-round", tiles="4-5"); click(editor, "players", index=1)
click(editor, "turn", index=1); click(editor, "unplaced", index=1); click(editor, "clear")
shown(course := dw.Course("Week 1", [dw.Lesson("draw"), dw.Quiz("draw", seed=seed)]))
course.save_site("site")
course.export("course.zip")
Path("lesson.toml").write_text('format = 1\\n[[step]]\\ntopic = "draw/new-end"')  # set-up
Path("course.toml").write_text('format = 1\\ntitle = "A"\\n[[item]]\\nlesson = "draw"')  # set-up
dw.Lesson.load("lesson.toml"), dw.Course.load("course.toml")
shown(dw.learn(save="ana"))
""",
    "desk": """
from contextlib import suppress  # set-up
room = dw.Room(save="room"); pupil = dw.join(room.address, "Ana")  # set-up
room.set(dw.Course("Week 1", [dw.Quiz("draw", count=3, seed=seed), dw.Lesson("draw")]))
pupil.turn_to(1)
click(room, "tab", tab="work"); click(room, "part", part=0); click(room, "hide", on=True)
click(room, "marks")
click(room, "collect", on=True); click(room, "pause"); click(room, "show")
click(room, "ask", topic="draw/new-end"); click(room, "reveal")
click(room, "poll", prompt="Which?", choices="5-5\\n2-5")
click(room, "tables", game="block", players=2); click(room, "project", table=1)
click(room, "seat-waiting"); click(room, "lock", on=False); click(room, "network", on=False)
while not pupil.legal_moves(): pass  # set-up
pupil.play(pupil.legal_moves()[0])
ana = next(iter(room._host.hall.pupils.by_id))  # set-up
click(room, "cover", pupil=ana, on=True); click(room, "rename", pupil=ana, name="Eva")
with suppress(dw.DominoError): dw.join(room.address, "Eva", save=False)  # set-up
room.allow("Eva"); room.rename("Eva", "Ana"); click(room, "remove", pupil=ana)
pupil.close(); pupil = dw.join(room.address, "Luis")  # set-up
room.lock(); room.teachers_page(); room.remove("Luis")
pupil.close(); room.close()
""",
    "long-match": """
board = dw.Board(long_match(700, seed), save="board.json")  # set-up
play_until(board, goes_on)  # set-up
click(board, "move", move=a_move(board.match.round))  # in round 700
""",
    "big-class": """
hand_ins("draw", 300, seed)  # set-up
command("gradebook in --quiz quiz.toml --roster canvas.csv -o marks.xlsx")  # of 300
""",
    "exports": """
command("export board draw")
command("export lesson spinners")
command(f"export quiz pinochle/tactic --count 3 --hand-in --seed {seed}")
command("export site -o site")
""",
}
