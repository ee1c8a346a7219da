// Everything that is needed only once the reader presses Run.
export { check } from '../check.ts';
export { Details, type Kit } from './Details.tsx';
export { Summary } from './Summary.tsx';
