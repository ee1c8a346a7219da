const en = {
  heading: 'Write it yourself',
  editor: 'Code for {names}',
  editorHelp: 'Ctrl or ⌘ + Enter runs the code. Tab leaves the editor.',
  available: 'You can call:',
  run: 'Run',
  running: 'Running…',
  reset: 'Reset code',
  undoReset: 'Undo reset',
  wasReset: 'The code is back to its start. You can undo that.',
  passed: 'All {count} checks pass.',
  inGame: 'Your Breakout will run on this code.',
  failed: 'Not yet.',
  failingCase: 'The simplest failing case: {name}.',
  alsoStopped: 'A later case never finished and was stopped, so look for an endless loop too.',
  caret: 'In JavaScript, ^ is not a power. For r squared, write r ** 2.',
  tally: '{passed} of {count} checks pass',
  randomChecks: '{passed} of {count} random cases pass',
  outcomes: { passed: 'passes', failed: 'fails', skipped: 'not run' },
  log: 'Console',
  logOfCase: 'Console, for this case',
  logCut: 'The rest is left out.',
  atLine: 'Line {line}: {problem}',
  problems: {
    syntax: 'Syntax error: {message}',
    exception: '{message}',
    noNetwork: '{message}. Code here has no network, storage or timers.',
    timeout: 'Your code ran for over a second, so it was stopped. Look for an endless loop.',
    tooLong: 'That is more than {limit} characters of code, which is too long to run here.',
    tooNested: 'The code is nested too deeply to be read. Look for brackets that are never closed.',
    import: 'Nothing can be imported here. The functions listed under the editor need no import.',
    unavailable: 'The code runner could not start. Check your connection, reload and try again.',
    missing:
      'There is no function called {name}. Check its spelling, and that it is not inside another function.',
    changed:
      'Your function changed its argument “{parameter}”. The caller still needs that, so make a new object instead.',
    nothing: 'Your function returned nothing (undefined). It has to return {shape}. Is a return missing?',
    wrongType: 'Your function returned {answer}, but it has to return {shape}.',
    notFinite:
      'Your answer has NaN (“not a number”) or Infinity in it. Look for a division by zero, the root of a negative number, a misspelt field, arguments in the wrong order, or + − * / used on a whole vector.',
    wrong: 'Your function returned {answer}, and the right answer is {expected}.',
  },
  shapes: {
    number: 'a number',
    vector: 'a vector with a number for x and for y',
    time: 'a number, or null',
    hit: 'an object with a time and a normal vector, or null',
    ball: 'a ball with a position, a velocity and a radius',
  },
  picture: {
    title: 'The failing case',
    yours: 'Your answer',
    right: 'The right answer',
    noAnswer: 'no answer',
    noHit: 'no hit',
    summary:
      'The case “{name}”, drawn twice: with your answer, {answer}, and with the right one, {expected}.',
  },
  cases: {
    random: 'random numbers',
    plain: 'two plain arrows',
    negative: 'negative components',
    zeroVector: 'the zero vector',
    same: 'two equal arrows',
    acute: 'an acute angle',
    obtuse: 'an obtuse angle',
    perpendicular: 'a right angle',
    sameDirection: 'the same direction',
    onTheRight: 'a point on the right',
    onTheLeft: 'a point on the left',
    onTheLine: 'a point on the line',
    verticalWall: 'a vertical wall',
    wallReversed: 'tail and head swapped',
    beyondTheEnd: 'beyond the wall’s head',
    floor: 'a flat floor',
    longNormal: 'a normal of length 2',
    slantedWall: 'a slanted wall',
    normalReversed: 'the normal turned round',
    softBounce: 'a soft bounce',
    noBounce: 'no bounce at all',
    fromTheLeft: 'from the wall’s left',
    fromTheRight: 'from the wall’s right',
    movingAway: 'moving away',
    parallel: 'parallel motion',
    standingStill: 'standing still',
    overlapApproaching: 'overlapping and approaching',
    overlapLeaving: 'overlapping and leaving',
    overlapNearEnd: 'overlapping near an end, and leaving',
    headOn: 'head on',
    offCentre: 'off centre',
    passingBy: 'passing by',
    missesTheEnd: 'missing the end',
    clipsTheHead: 'clipping the head',
    clipsTheTail: 'clipping the tail',
    endOn: 'end on, along the wall',
    noWalls: 'no walls',
    oneBounce: 'one bounce',
    outOfReach: 'a wall out of reach',
    nearerWallLast: 'the nearer wall listed last',
    twoBounces: 'two bounces',
    intoACorner: 'straight into a corner',
    seam: 'a seam between tiles',
    alreadyTouching: 'already touching',
    paddleSteers: 'onBounce steers the ball',
    brickBreaks: 'onBounce removes the wall',
    veryFast: 'twenty bounces in one frame',
  },
  mistakes: {
    addedLengths:
      'You added the lengths. Arrows add one component at a time, and the result is another arrow.',
    mixedComponents: 'You added each arrow’s x to its own y. Pair x with x, and y with y.',
    addedObjects:
      'JavaScript’s + cannot add objects: it glues them together as text. Add the components yourself.',
    subtractedBackwards:
      'That is B − A, which points the opposite way. A − B runs from the tip of B to the tip of A.',
    stillAdding: 'That is A + B. Take B’s components away from A’s.',
    dotAsVector:
      'The products are right, but you left them as a vector. Add them up: a dot product is one number.',
    crossedComponents:
      'You multiplied x by y. The dot product pairs matching components: x with x, y with y.',
    cosineOnly: 'That is cos θ alone. The dot product keeps both lengths, so do not normalise.',
    droppedSign:
      'The size is right, but you dropped the sign, and the sign is what tells the two directions apart.',
    swappedOrder: 'That is B × A. Swapping the order flips the sign: A × B starts with A’s x times B’s y.',
    plusForMinus: 'You added the two products. The second one is subtracted.',
    dotForCross: 'That is the dot product. The cross product pairs each x with the other arrow’s y.',
    areaForDistance: 'That is A × B, the parallelogram’s area. Divide by its base, ‖B‖, to get the height.',
    sidesSwapped:
      'Left and right are swapped. Check that you wrote A × B, with A = point − tail and B = head − tail.',
    fromOrigin:
      'You used the point itself as A, which measures from the origin. A runs from the wall’s tail to the point.',
    dividedByA: 'You divided by ‖A‖. The parallelogram’s base is the wall, so divide by ‖B‖.',
    notUnitNormal: 'The formula needs a normal of length 1, and this one is not. Normalise it first.',
    negatedAll:
      'You turned the whole velocity round. Only the part across the wall flips; the part along it stays.',
    ignoredRestitution: 'That is a perfect bounce. With restitution e, the 2 in the formula becomes 1 + e.',
    slowedAll: 'You slowed the whole velocity. Restitution shrinks only the part across the wall.',
    removedOnce:
      'Taking away the part across the wall once only stops it. To send it back, take it away 1 + e times.',
    doubledRestitution:
      'You used 2e, which is right only when e is 1. Take the part across the wall away once to stop it, and e times more to send it back: 1 + e.',
    addedAcross: 'You added the part across the wall, so the ball dives in faster. Subtract it.',
    onlyApproaching:
      'You skip the bounce when v · n is positive, but here the normal may point either way. Always reflect: the impact functions decide whether the ball is approaching.',
    centreOnly:
      'That is when the centre reaches the line. The edge gets there sooner: solve for a distance of ±r, not 0.',
    laterRoot:
      'That is the later of the two times, when the ball would come out of the far side. Take the earlier one.',
    pastHit: 'A negative time is in the past: this ball is moving away. Return null.',
    overlapMissed:
      'This ball already overlaps and is going deeper. Its first touch is in the past, but it has to bounce now: return 0.',
    overlapNegative:
      'This ball already overlaps and is going deeper. A frame cannot run backwards, so return 0, not a negative time.',
    firstAhead:
      'You took the first time that lies ahead. For a ball that already overlaps, that is when it comes out of the far side. Return 0 if it is getting closer, and null if not.',
    hitWhileLeaving:
      'This ball overlaps, but it is on its way out. Bounce it again and it sticks. Only a ball that is getting closer can hit.',
    pastAsNow:
      'You turned a time in the past into 0, but this ball is moving away. First ask whether it is getting closer.',
    oneSide: 'You always solve for +r, the right side. A ball on the left touches when the distance is −r.',
    radiusNotScaled:
      'You compared the area A × B with r. Divide the area by ‖B‖ first, or compare it with r‖B‖.',
    dividedByZero:
      'Here v × B is 0, and you divided by it. A ball whose distance never changes never hits: return null.',
    radiusNotSquared: 'You compared a squared distance with r. Square both sides: it has to equal r².',
    negativeRoot:
      'The discriminant is negative, so its square root is NaN. That means the ball passes by: return null.',
    distanceForTime: 'That is how far the ball travels. Divide by its speed to get the time.',
    endlessWall:
      'That is a hit on the endless line, past the end of the wall. Check that the contact lies between the ends.',
    endsIgnored: 'The ball misses the face, but it clips an end. Try both ends with pointImpact.',
    wallNormalAtEnd:
      'The time is right, but that is the normal of the face. At an end, the normal runs from the end to the ball’s centre.',
    normalOneSided:
      'Your normal is always on the wall’s left. It has to point to the side that the ball is on.',
    normalBackwards: 'Your normal points into the wall. It runs from the touched point to the ball’s centre.',
    normalNotUnit: 'Your normal points the right way, but it is as long as the radius. Normalise it.',
    faceNormalNotUnit: 'Your normal points the right way, but it is as long as the wall. Normalise it.',
    endsOnlyAfterLine:
      'You give up when the line is not hit. A ball that flies along the line can still run into an end.',
    fartherEnd: 'Both ends are in the way, and you took the first that you tried. Take the earlier time.',
    endWhileLeaving:
      'This ball is getting closer to an end, but it already overlaps the wall and is on its way out. For a ball that overlaps, test only the wall’s nearest point.',
    zeroAsMiss: 'A hit at time 0 is still a hit. In JavaScript 0 counts as false, so compare with null.',
    tunnels: 'The ball went straight through. Look for the earliest hit before you move it.',
    firstInList:
      'You bounced off the first wall in the list that is hit. Look at them all, and take the earliest.',
    leftoverDropped: 'The ball stops at the wall. The frame is not over: spend the time that is left.',
    timeNotSpent: 'After a bounce the ball gets the whole frame again. Subtract the time that it has used.',
    oneBounceOnly:
      'After the first bounce you stop looking. Go round again until nothing is hit in the time left.',
    smallTimesIgnored:
      'You ignore hits at or near time 0, so a ball that is touching a wall slips through it. Every hit counts.',
    onBounceIgnored:
      'The game got no say. After each bounce, call onBounce with the ball and the wall, and carry on with the ball that it returns.',
  },
};

export type CodeText = typeof en;
export default en;
