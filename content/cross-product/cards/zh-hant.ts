import type en from './en.ts';

const md = String.raw;

export default {
  kind: {
    prompt: md`
在三維空間裡，$\A \times \B$ 是什麼？
    `,
    right: '一個向量，和兩者都垂直',
    wrong: ['一個數，表示兩者有多同向', '一個向量，夾在兩者正中間'],
    why: '它從兩個箭頭所在的平面筆直伸出來，所以和兩者的內積都是 0。',
  },
  first: {
    prompt: md`
$\A \times \B$ 的第一個分量是什麼？
    `,
    right: '$a_2b_3 - a_3b_2$',
    wrong: ['$a_3b_2 - a_2b_3$', '$a_1b_2 - a_2b_1$', '$a_2b_3 + a_3b_2$'],
    why: '把下標排成一圈：1 的後面是 2 和 3。',
  },
  middle: {
    prompt: md`
$\A \times \B$ 中間的分量是什麼？
    `,
    right: '$a_3b_1 - a_1b_3$',
    wrong: ['$a_1b_3 - a_3b_1$', '$a_2b_3 - a_3b_2$', '$a_2b_2$'],
    why: '2 的後面是 3，再來才是 1，所以只有這個分量是大的下標在前。',
  },
  last: {
    prompt: md`
$\A \times \B$ 的最後一個分量是什麼？
    `,
    right: '$a_1b_2 - a_2b_1$',
    wrong: ['$a_2b_1 - a_1b_2$', '$a_1b_1 - a_2b_2$', '$a_1b_2 + a_2b_1$'],
    why: '3 的後面是 1 和 2。2D 遊戲用的就是這個分量。',
  },
  length: {
    prompt: md`
$\A \times \B$ 有多長？
    `,
    right: md`
$\norm{\A}\,\norm{\B}\sin\theta$
    `,
    wrong: [
      md`
$\norm{\A}\,\norm{\B}\cos\theta$
      `,
      md`
$\norm{\A}\,\norm{\B}$
      `,
      md`
$\tfrac12\norm{\A}\,\norm{\B}\sin\theta$
      `,
    ],
    why: '它就是平行四邊形的面積：0° 和 180° 時是零，90° 時最大。',
  },
  hand: {
    prompt: md`
張開手掌，怎麼比，掌心才會推向 $\A \times \B$？
    `,
    right: md`
右手，拇指沿著 $\A$，四指沿著 $\B$
    `,
    wrong: [
      md`
右手，拇指沿著 $\B$，四指沿著 $\A$
      `,
      md`
左手，拇指沿著 $\A$，四指沿著 $\B$
      `,
    ],
    why: '拇指排第一，A 也排第一。換一隻手，或把箭頭對調，掌心就會朝反方向。',
  },
  order: {
    prompt: md`
$\B \times \A$ 等於什麼？
    `,
    right: md`
$-(\A \times \B)$
    `,
    wrong: [
      md`
$\A \times \B$
      `,
      md`
$\A \cdot \B$
      `,
      '零向量',
    ],
    why: '平行四邊形還是同一個，但手翻面了。',
  },
} satisfies typeof en;
