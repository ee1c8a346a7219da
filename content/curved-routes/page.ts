export default { chapter: 8 };
