import type en from './en.ts';

const md = String.raw;

export default {
  sliding: {
    prompt: '下面哪個動作不會改變向量？',
    right: '把箭頭平移到別的地方',
    wrong: ['讓箭頭繞著起點轉', '把起點和終點對調', '不管它多長，都化為單位向量'],
    why: '向量只有方向和長度，沒有固定的位置。',
  },
  'here-to-there': {
    prompt: md`
哪個向量從位置 $\A$ 指到位置 $\B$？
    `,
    right: md`
$\B - \A$
    `,
    wrong: [
      md`
$\A - \B$
      `,
      md`
$\A + \B$
      `,
    ],
    why: md`
「那裡」減「這裡」。把它加到出發點上就到了：$\A + (\B - \A) = \B$。
    `,
  },
  length: {
    prompt: md`
$\A = [a_1, a_2]$ 的長度是多少？
    `,
    right: md`
$\sqrt{a_1^2 + a_2^2}$
    `,
    wrong: [
      md`
$a_1 + a_2$
      `,
      md`
$a_1^2 + a_2^2$
      `,
      md`
$\sqrt{a_1 + a_2}$
      `,
    ],
    why: '兩個分量是直角三角形的兩股，箭頭則是斜邊。',
  },
  unit: {
    prompt: md`
哪一個是和 $\A$ 同方向的單位向量？
    `,
    right: md`
$\A / \norm{\A}$
    `,
    wrong: [
      md`
$\norm{\A}\,\A$
      `,
      md`
$\A / \norm{\A}^2$
      `,
      md`
$\A / (a_1 + a_2)$
      `,
    ],
    why: '除以自己的長度，長度就變成 1。除了零向量，任何向量都可以這樣做。',
  },
  motion: {
    prompt: md`
球從 $P_0$ 出發，速度固定是 $\v$。$t$ 秒後它在哪裡？
    `,
    right: md`
$P_0 + \v t$
    `,
    wrong: [
      md`
$(P_0 + \v)\,t$
      `,
      md`
$P_0\,t + \v$
      `,
      md`
$\v t$
      `,
    ],
    why: md`
每過一秒，就在出發的位置上再加一個 $\v$。
    `,
  },
} satisfies typeof en;
