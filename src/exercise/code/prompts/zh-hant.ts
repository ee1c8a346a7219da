import type en from './en.ts';

export default {
  comments: {
    add: '頭尾相接。',
    subtract: '從 b 的終點指向 a 的終點。',
    dot: '結果是一個數，不是向量。',
    cross: 'a 指向 b 的右側時為正。',
    signedDistance: 'wall.start 是起點，wall.end 是終點。',
    lineImpact: '再過幾秒球會碰到直線；不會就回傳 null。',
    reflect: '法向量的長度不一定是 1。',
    pointImpact: '再過幾秒球會碰到這個點；不會就回傳 null。',
    segmentImpact: '先看牆面，再看兩個端點。',
    moveBall: '找出最早的碰撞、走過去、反彈，然後重複。',
  },
  exercises: {
    'code-add-subtract': {
      prompt:
        '寫出回傳 $\\A + \\B$ 的 `add`，以及回傳 $\\A - \\B$ 的 `subtract`。兩個函式都要建立新的向量，不要改到參數。\n\n用一般的 JavaScript 寫就可以，型別只是幫你看懂用的。寫好的程式別丟：到了第 10 章，它會成為你自己的打磚塊的一部分。',
      hints: [
        '一次處理一個分量。答案的 $x$ 只和 `a.x`、`b.x` 有關。',
        '加法的開頭是 `{ x: a.x + b.x, y: … }`。減法只是換成減號，而且 `a` 在前面。',
      ],
    },
    'code-dot': {
      prompt: '寫出 `dot`，回傳 $\\A \\cdot \\B$ 這個數。',
      hints: [
        '不需要角度，也不需要開根號，有分量就夠了。',
        '兩個 $x$ 分量相乘，兩個 $y$ 分量相乘，再把結果加起來。',
      ],
    },
    'code-cross': {
      prompt: '寫出 `cross`，回傳二維外積 $\\A \\times \\B$。結果是一個帶正負號的數。',
      hints: [
        '它就是三維外積的最後一個分量，$z = 0$ 時只有它會留下來。',
        '$\\A \\times \\B = a_1 b_2 - a_2 b_1$，其中 1 代表 `x`，2 代表 `y`。',
      ],
    },
    'code-signed-distance': {
      prompt:
        '寫出 `signedDistance`：`point` 到 `wall` 所在直線的有號距離。在 $y$ 軸朝上時，從 `wall.start` 面向 `wall.end`，右側為正，左側為負。牆的兩端不會是同一個點。',
      hints: [
        '從牆的起點畫兩個箭頭：$\\A$ 指向那個點，$\\B$ 指向牆的終點。',
        '$\\A \\times \\B$ 是它們張出的平行四邊形的面積，而你要的是高。',
        '回傳 `cross(a, b) / length(b)`。',
      ],
    },
    'code-line-impact': {
      prompt:
        '寫出 `lineImpact`：再過幾秒，球的邊緣會碰到 `wall` 所在的無限長直線。球可能從任何一側過來。\n\n- 球沒有在靠近直線，就回傳 `null`。\n- 球正在靠近，而且已經重疊，就回傳 `0`。',
      hints: [
        '有號距離一開始是 $d = \\A_0 \\times \\B \\,/\\, \\norm{\\B}$，之後每秒改變 $\\v \\times \\B \\,/\\, \\norm{\\B}$。我們把後者叫做變化率。',
        '$d$ 和變化率一正一負，球才是在靠近。這個判斷也順便排除了平行移動，所以你不會除以零。',
        '$d$ 為正時，球在距離為 $+r$ 時碰到直線，否則是 $-r$。解出 $t$。到了這一步，負的 $t$ 代表已經重疊，所以回傳 `Math.max(0, t)`。',
      ],
    },
    'code-reflect': {
      prompt:
        '寫出 `reflect`：球從固定的牆反彈之後的速度。`normal` 的長度只要不是零都可以，朝哪一邊也都可以。`restitution` 介於 0（不反彈）和 1（完全彈性）之間。\n\n請一律反射。球是否正在靠近，是求碰撞時間的函式該管的事。',
      hints: [
        '先把法向量化為單位向量 $\\n$。',
        '$\\v$ 垂直於牆的部分是 $(\\v \\cdot \\n)\\,\\n$。剩下的部分沿著牆，不會改變。',
        "$\\v' = \\v - (1 + e)(\\v \\cdot \\n)\\,\\n$。",
      ],
    },
    'code-point-impact': {
      prompt:
        '寫出 `pointImpact`：再過幾秒，球的邊緣會碰到 `point`。\n\n- 球從旁邊經過，或是沒有在靠近，就回傳 `null`。\n- 球正在靠近，而且已經蓋住那個點，就回傳 `0`。',
      hints: [
        '讓 $\\A_0$ 從那個點指向球心。只有 $\\A_0 \\cdot \\v < 0$ 時，球才是在靠近。',
        '先算出判別式 $D = r^2 \\norm{\\v}^2 - (\\A_0 \\times \\v)^2$。$D$ 為負，球就是從旁邊經過。',
        '較早的時間是 $t = (-\\A_0 \\cdot \\v - \\sqrt{D}) \\,/\\, \\norm{\\v}^2$。如果它是負的，表示球已經蓋住那個點。',
      ],
    },
    'code-segment-impact': {
      prompt:
        '寫出 `segmentImpact`：球第一次撞上一面有端點的牆；撞不到就回傳 `null`。\n\n一次碰撞寫成 `{ time, normal }`。`normal` 的長度是 1，從接觸點指向球心。和之前一樣，已經重疊而且還在靠近的球，碰撞時間是 0；已經重疊但沒有在靠近的球，什麼都不會撞到。',
      hints: [
        '會撞到的東西有三個：牆面和兩個端點。每一種你都已經有現成的函式了。',
        '如果 `lineImpact` 給了時間，就讓 $\\A$ 從牆的起點指向那一刻的球心。$\\A \\cdot \\B \\,/\\, (\\B \\cdot \\B)$ 介於 0 和 1 之間，才算撞到牆面。沿著 $\\B$ 走這個比例，也正好會走到接觸點。',
        '否則就對兩個端點呼叫 `pointImpact`，留下較早的時間。不論哪一種，法向量都是 `normalize(subtract(center, touched))`。',
        '在這些之前，先處理重疊。把球心的比例限制在 0 到 1 之間，就得到牆上最近的點。如果這一點在球裡面，只看它就好：不是現在撞到，就是 `null`。',
      ],
    },
    'code-frame-loop': {
      prompt:
        '寫出 `moveBall`：回傳經過 `seconds` 秒、做完途中每一次反彈之後的球。沒有重力，恢復係數是 1。\n\n- 每次反彈後，讓遊戲有機會插手：`ball = onBounce(ball, wall)`。它可能改變球的方向，或把打破的磚塊從 `walls` 移除。\n- 每次改變都建立一顆新的球，不要改到傳進來的那顆。\n- 球很快時，一個影格內會反彈很多次。如果要設上限，至少要允許 1000 次。',
      hints: [
        '準備一個 `timeLeft`。迴圈每跑一圈，就對每面牆呼叫 `segmentImpact`，記下最早的碰撞和那面牆。',
        '如果 `timeLeft` 之內不會撞到東西，就直線飛完這段時間然後回傳。`{ ...ball, position }` 可以複製出一顆換了位置的球。',
        '否則就移到碰撞的位置、用 `reflect` 反射速度、呼叫 `onBounce`、從 `timeLeft` 扣掉碰撞時間，再跑下一圈。',
      ],
    },
  },
} satisfies typeof en;
