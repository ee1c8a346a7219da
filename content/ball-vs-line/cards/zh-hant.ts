import en from './en.ts';

const md = String.raw;

export default {
  formula: {
    ...en.formula,
    prompt: md`
半徑為 $r$ 的球，什麼時候會碰到 $\B$ 所在的直線？
    `,
    why: md`
面積要從 $\A_0 \times \B$ 變成 $\pm r\norm{\B}$，而它每秒的變化量是 $\v \times \B$。
    `,
  },
  touching: {
    prompt: '球碰到直線的那一刻，球心的有號距離是多少？',
    right: md`
$+r$ 或 $-r$，看在哪一側
    `,
    wrong: [
      md`
不管哪一側都是 $0$
      `,
      md`
不管哪一側都是 $+r$
      `,
    ],
    why: '邊緣碰到時，球心還差一個半徑，而正負號表示它在哪一側。',
  },
  parallel: {
    prompt: md`
一顆移動中的球滿足 $\v \times \B = 0$，這代表什麼？
    `,
    right: '它的方向和牆平行',
    wrong: ['它正對著牆衝過去', '它正好碰到牆', '它離牆越來越遠'],
    why: md`
$\v \times \B$ 是面積變化的快慢。它是零，距離就不會變，所以做除法之前要先檢查。
    `,
  },
  slopes: {
    prompt: '球明明正在飛走，為什麼斜率法還是說會撞到？',
    right: '方向相反的速度，斜率一樣',
    wrong: ['它漏掉了半徑', '反正切有捨入誤差'],
    why: md`
$[2, -1]$ 和 $[-2, 1]$ 的斜率都是 $-0.5$。只靠這一個數字，分不出前進和後退。
    `,
  },
} satisfies typeof en;
