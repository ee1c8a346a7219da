// Markdown with $TeX$. `comments` go into the starters, so each is one plain line.
export default {
  comments: {
    add: 'Tip to tail.',
    subtract: 'From the tip of b to the tip of a.',
    dot: 'One number, not a vector.',
    cross: 'Positive when a points to the right of b.',
    signedDistance: 'wall.start is the tail, and wall.end the head.',
    lineImpact: 'Seconds until the ball touches the line, or null.',
    reflect: 'The normal may have any length.',
    pointImpact: 'Seconds until the ball touches the point, or null.',
    segmentImpact: 'The face, or else one of the two ends.',
    moveBall: 'Find the earliest hit, go there, bounce, repeat.',
  },
  exercises: {
    'code-add-subtract': {
      prompt:
        'Write `add`, which returns $\\A + \\B$, and `subtract`, which returns $\\A - \\B$. Each makes a new vector and leaves its arguments as they were.\n\nPlain JavaScript is fine; the types are only there to help. Keep what you write: in chapter 10 it becomes part of your own Breakout.',
      hints: [
        'Work on one component at a time. The $x$ of the answer depends only on `a.x` and `b.x`.',
        'The sum starts `{ x: a.x + b.x, y: … }`. The difference is the same with a minus, and `a` comes first.',
      ],
    },
    'code-dot': {
      prompt: 'Write `dot`, which returns the number $\\A \\cdot \\B$.',
      hints: [
        'You need no angle and no square root. The components are enough.',
        'Multiply the two $x$ components, multiply the two $y$ components, and add the results.',
      ],
    },
    'code-cross': {
      prompt:
        'Write `cross`, which returns the 2D cross product $\\A \\times \\B$ as one number, with its sign.',
      hints: [
        'It is the last component of the 3D cross product, the only one that survives when $z = 0$.',
        '$\\A \\times \\B = a_1 b_2 - a_2 b_1$, where 1 stands for `x` and 2 for `y`.',
      ],
    },
    'code-signed-distance': {
      prompt:
        'Write `signedDistance`: how far `point` is from the endless line through `wall`. It is positive on the right of someone who faces from `wall.start` to `wall.end`, with $y$ up, and negative on their left. The wall’s two ends are never the same.',
      hints: [
        'Make two arrows that both start at the wall’s tail: $\\A$ to the point, and $\\B$ to the head.',
        '$\\A \\times \\B$ is the area of their parallelogram. You want its height.',
        'Return `cross(a, b) / length(b)`.',
      ],
    },
    'code-line-impact': {
      prompt:
        'Write `lineImpact`: the time in seconds until the ball’s edge touches the endless line through `wall`, from either side.\n\n- If the ball is not getting closer to the line, return `null`.\n- If it is getting closer and already overlaps, return `0`.',
      hints: [
        'The signed distance starts at $d = \\A_0 \\times \\B \\,/\\, \\norm{\\B}$, and changes by $\\v \\times \\B \\,/\\, \\norm{\\B}$ each second. Call that the rate.',
        'The ball is getting closer only if $d$ and the rate have opposite signs. That one test covers parallel motion too, so you never divide by zero.',
        'It touches when the distance is $+r$ if $d$ is positive, and $-r$ if not. Solve for $t$. A negative $t$ now means an overlap, so return `Math.max(0, t)`.',
      ],
    },
    'code-reflect': {
      prompt:
        'Write `reflect`: the velocity after a bounce off a fixed wall. The `normal` may have any length but zero, and may point either way. The `restitution` runs from 0 (no bounce) to 1 (a perfect one).\n\nAlways reflect. Whether the ball is approaching is the impact functions’ business.',
      hints: [
        'Start by making the normal a unit vector, $\\n$.',
        'The part of $\\v$ across the wall is $(\\v \\cdot \\n)\\,\\n$. The rest runs along the wall, and does not change.',
        "$\\v' = \\v - (1 + e)(\\v \\cdot \\n)\\,\\n$.",
      ],
    },
    'code-point-impact': {
      prompt:
        'Write `pointImpact`: the time in seconds until the ball’s edge touches `point`.\n\n- If the ball passes by, or is not getting closer, return `null`.\n- If it is getting closer and already covers the point, return `0`.',
      hints: [
        'Let $\\A_0$ run from the point to the ball’s centre. The ball is getting closer only if $\\A_0 \\cdot \\v < 0$.',
        'Work out the discriminant, $D = r^2 \\norm{\\v}^2 - (\\A_0 \\times \\v)^2$. If $D$ is negative, the ball passes by.',
        'The earlier time is $t = (-\\A_0 \\cdot \\v - \\sqrt{D}) \\,/\\, \\norm{\\v}^2$. If that is negative, the ball already covers the point.',
      ],
    },
    'code-segment-impact': {
      prompt:
        'Write `segmentImpact`: the ball’s first hit on a wall that has ends, or `null` if there is none.\n\nA hit is `{ time, normal }`. The `normal` has length 1, and points from the touched spot towards the ball’s centre. As before, a ball that overlaps the wall and is getting closer hits at time 0. One that overlaps and is not getting closer hits nothing.',
      hints: [
        'There are three things to hit: the face and the two ends. You already have a function for each.',
        'If `lineImpact` gives a time, let $\\A$ run from the tail to where the centre is then. The hit is on the face only if $\\A \\cdot \\B \\,/\\, (\\B \\cdot \\B)$ is from 0 to 1. That share of $\\B$ also leads to the touched spot.',
        'Otherwise try `pointImpact` on both ends, and keep the earlier time. Either way, the normal is `normalize(subtract(center, touched))`.',
        'Deal with an overlap before all that. Keep the centre’s share within 0 to 1 to get the wall’s nearest point. If that is inside the ball, it alone decides: a hit now, or `null`.',
      ],
    },
    'code-frame-loop': {
      prompt:
        'Write `moveBall`: return the ball as it is `seconds` later, after every bounce on the way. There is no gravity, and the restitution is 1.\n\n- After each bounce, give the game a say: `ball = onBounce(ball, wall)`. It may steer the ball, or take a broken brick out of `walls`.\n- Make a new ball for each change. Do not alter the one you were given.\n- A fast ball bounces many times in a frame. If you set a limit, allow at least 1000.',
      hints: [
        'Keep a `timeLeft`. Each time round a loop, call `segmentImpact` on every wall, and remember the earliest hit and its wall.',
        'If nothing is hit within `timeLeft`, fly straight for that long and return. `{ ...ball, position }` makes a copy with a new position.',
        'Otherwise move to the hit, `reflect` the velocity, call `onBounce`, take the hit’s time off `timeLeft`, and go round again.',
      ],
    },
  },
};
