import { holdsAny, phrases, simplified, unstretched } from './phrases.ts';

/** What a message can tell a player. */
export const MEANINGS = ['game-over', 'win'] as const;
export type Meaning = (typeof MEANINGS)[number];

const LOSES =
  phrases(`you lose, you lost, you loose, u lose, you failed, you fail, loser, you died, you die, you are dead,
  youre dead, got you, ate you, too slow, too sad, better luck,
  did not survive, didnt survive, did not win, didnt win, no lives, verloren, du bist tot, gestorben, nicht überlebt, nicht geschafft, no sobreviviste, perdiste,
  has perdido, perdido, pierdes, derrota, moriste, has muerto, perdu, defaite, tu es mort, hai perso, sconfitta, perdeu,
  verliest, verloor, przegrales, przegralas, przegrana, kaybettin, förlorade, tapte, tabte, hävisit, prohral, vesztettel,
  ai pierdut, kalah, talo, natalo, umeshindwa, izgubio, perdut, باختی, แพ้, thua, проиграл, проиграли, поражение, програв, έχασες, خسرت, הפסדת, हार, 失败, 失敗, 输了, 輸了, 負け, まけ,
  패배, 졌`);

const WINS =
  phrases(`you win, you won, u win, u won, you have won, youve won, win, won, winner, victory, survived, survivor,
  you made it, you did it, congratulations, congrats, well done, champion, complete, completed, all collected, got them all,
  gewonnen, sieg, geschafft, überlebt, glückwunsch, ganaste, has ganado, ganas, ganador, victoria, sobreviviste,
  sobrevivido, felicidades, enhorabuena, gagné, victoire, survécu, bravo, félicitations, hai vinto, vittoria,
  sopravvissuto, ganhou, venceu, vitória, sobreviveu, parabéns, wint, overleefd, gefeliciteerd, wygrałeś, wygrałaś,
  wygrana, przeżyłeś, przetrwałeś, kazandın, tebrikler, hayatta kaldın, vann, vant, vandt, överlevde, overlevde, voitit,
  selvisit, vyhrál, nyertél, ai câștigat, menang, selamat, berhasil, nanalo, panalo, sống sót, umeshinda, zvítězil, přežil, pobjeda, zmaga, túlélted,
  supraviețuit, guanyat, נצחון, ניצחון, نجوت, برنده, ชนะ, thắng, победа, победил, выиграл, выжил, перемога, κέρδισες, فزت, ניצחת,
  जीत, 胜利, 勝利, 赢, 贏, 成功, 幸存, 活下来, 勝ち, かち, クリア, 生き残, いきのこ, 승리, 이겼, 생존, 살아남`);

/** These end a game without saying how. Alone, they mean that it is lost. */
const ENDS =
  phrases(`game over, gameover, the end, end, times up, time is up, time up, out of time, time over, try again,
  dead, defeat, defeated, wasted, busted, caught, eaten, lost, erwischt, gefressen, atrapado, attrapé, mort,
  ende, vorbei, spiel aus, zeit um, zeit ist um, zeit abgelaufen, fin, fin del juego, juego terminado, se acabó, terminé,
  partie terminée, temps écoulé, fine, tempo scaduto, fim, acabou, einde, voorbij, afgelopen, koniec, oyun bitti, bitti,
  slut, peli ohi, peli päättyi, konec, vége, sfârșit, selesai, berakhir, tamat, tapos, mwisho, kraj, fi del joc, پایان, จบ, kết thúc, конец, окончена, кінець, закінчено, τέλος, انتهت,
  נגמר, समाप्त, 结束, 結束, 时间到, ゲームオーバー, おわり, 終わり, 終了, 時間切れ, 게임 오버, 게임오버, 종료, 끝`);

/** Cries that go with a hit or a pick-up, and tell nobody that the game is over. */
const CRIES =
  phrases(`ouch, ow, oww, owie, oof, oops, argh, aargh, ah, aah, ahh, eek, ugh, yikes, yum, yummy, yay, nice,
  boom, bang, pow, hello, hi, hmm, brains, au, aua, autsch, ay, auch, aie, ahi, ai, oh no, got one, got it,
  play, play again, again, restart, retry, replay, start, menu, nochmal, otra vez, rejouer`);

const meanings = new Map<string, Meaning | undefined>();
const MEANINGS_KEPT = 2000;

/** A win that also says "game over" is a win. */
export function meaningOf(text: string): Meaning | undefined {
  if (!meanings.has(text)) {
    if (meanings.size >= MEANINGS_KEPT) meanings.clear();
    const plain = unstretched(simplified(text));
    // "Game over: you survived 12 seconds" reports a score.
    const isLoss =
      holdsAny(plain, LOSES) ||
      (holdsAny(plain, ENDS) && (!holdsAny(plain, WINS) || /(surviv|uberleb|sobreviv)\w* (\w+ )?\d/.test(plain)));
    meanings.set(text, isLoss ? 'game-over' : holdsAny(plain, WINS) ? 'win' : undefined);
  }
  return meanings.get(text);
}

/** Whether a text is only a cry, a number or a labelled number, which cannot be news of the game's end. */
export function isSmallTalk(text: string): boolean {
  const plain = unstretched(simplified(text));
  const words = plain.split(' ').filter((word) => /\p{L}/u.test(word));
  return words.length === 0 || CRIES.includes(words.join(' ')) || (/\d/.test(plain) && words.length <= 2);
}
