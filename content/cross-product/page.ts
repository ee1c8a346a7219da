export default { chapter: 3 };
