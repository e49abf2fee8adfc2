export const recipes = {
  Orchard: (): string =>
    '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360"><path d="M0 0H480V360H0Z" fill="#aeddff"/><path d="M0 240Q140 190 280 240T480 230V360H0Z" fill="#86d72f"/></svg>',
};
