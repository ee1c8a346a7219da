import type { ReactElement } from 'react';
import { CodeExercise, type CodeExerciseProps } from '../../exercise/code/view/CodeExercise.tsx';

export default function codeExerciseIsland(props: CodeExerciseProps): ReactElement {
  return <CodeExercise {...props} />;
}
