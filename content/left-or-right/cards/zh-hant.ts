import type en from './en.ts';

const md = String.raw;

export default {
  formula: {
    prompt: md`
兩個二維向量的 $\A \times \B$ 是什麼？
    `,
    right: '$a_1b_2 - a_2b_1$',
    wrong: ['$a_2b_1 - a_1b_2$', '$a_1b_1 + a_2b_2$', '$[a_1b_2,\\ a_2b_1]$'],
    why: '它是三維外積的第三個分量，也就是二階行列式。箭頭躺在紙面上時，另外兩個分量都是零。',
  },
  symbols: {
    prompt: '⊗ 是什麼意思？',
    right: '穿入紙面：負',
    wrong: ['穿出紙面：正', '穿入紙面：正', '兩個箭頭平行：零'],
    why: '飛鏢離你而去，你看到的是交叉的尾翼。⊙ 則是迎面飛來的鏢尖。',
  },
  side: {
    prompt: md`
$y$ 軸朝上，$\A \times \B$ 是正的。點在哪裡？
    `,
    right: md`
面向 $\B$ 的方向時，在右手邊
    `,
    wrong: [
      md`
面向 $\B$ 的方向時，在左手邊
      `,
      '在螢幕上比牆更靠右的地方',
      md`
面向 $\B$ 的方向時，在前方
      `,
    ],
    why: '左右是以牆為準：站在它的起點，面向它的終點。',
  },
  distance: {
    prompt: md`
一個點到 $\B$ 所在直線的有號距離，要怎麼算？
    `,
    right: md`
$\A \times \B \,/\, \norm{\B}$
    `,
    wrong: [
      md`
$\A \times \B$
      `,
      md`
$\A \times \B \,/\, \norm{\A}$
      `,
      md`
$\A \cdot \B \,/\, \norm{\B}$
      `,
    ],
    why: '外積是面積，面積除以底就是高。',
  },
  'y-down': {
    prompt: md`
同一組數字，改用 $y$ 軸朝下來畫。$\A \times \B$ 會怎樣？
    `,
    right: '正負號不變，但變成左側為正',
    wrong: ['正負號相反，所以還是右側為正', '正負號不變，也還是右側為正'],
    why: '怎麼畫都不會影響計算。只是畫面成了鏡像，左右就對調了。',
  },
} satisfies typeof en;
